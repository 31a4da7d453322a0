"""The agenda: days and weeks, bookings, and absences."""

from fastapi import APIRouter

from atiende.web.console.agenda import absences, bookings, views

router = APIRouter(routes=[*views.router.routes, *bookings.router.routes, *absences.router.routes])
