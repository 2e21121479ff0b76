"""The event-sourcing core. It knows no game and no Redis."""
