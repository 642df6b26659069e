"""Tables, transactions and migrations. The store knows no rules."""
