"""CONFLUX on the text screen."""
