"""Google Calendar, by service account or OAuth refresh token."""

from atiende.tools.google_calendar.calendar import GoogleCalendar, connect_google

__all__ = ["GoogleCalendar", "connect_google"]
