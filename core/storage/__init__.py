"""The database: models, migrations and transactions."""
