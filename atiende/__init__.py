"""A WhatsApp front desk for service businesses."""
