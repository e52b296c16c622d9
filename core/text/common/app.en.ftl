app-open = 🃏 Open the table
