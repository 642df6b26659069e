"""Which habits win at Flut!: the study behind the strategy lessons and docs/strategy.md."""
