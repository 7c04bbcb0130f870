"""Record sheets and lookup cards with each vehicle's exact odds."""

__version__ = "0.1.0"
