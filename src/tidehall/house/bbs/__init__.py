"""BBSes that send their callers to the house, by a door or by RLogin."""
