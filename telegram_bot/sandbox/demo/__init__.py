"""The demo's page, which stands in for the chat app."""
