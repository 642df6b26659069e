"""The text screen: its display, its screens, and the transports that callers connect by."""
