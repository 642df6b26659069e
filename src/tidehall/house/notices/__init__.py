"""Getting notices from the outbox to people, by e-mail and Web Push."""
