"""Invoices, as photos or PDFs. `reading` is the way in."""
