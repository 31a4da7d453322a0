"""Changes of mind and misreadings. The clock stands at Monday 1 March 2027, 10:00.

The conversations are model-written and model-labelled.
"""

import pytest

SPA = """
name: Spa Ceiba
language: es
timezone: America/Bogota
country: CO
hours: {mon-sat: ["07:00-21:00"]}
resources: {ana: {name: Ana}, beto: {name: Beto}}
services:
  cut: {name: Corte, aliases: [haircut], minutes: 30, with: [ana, beto]}
  beard: {name: Barba, minutes: 30, with: [ana, beto]}
  relax: {name: Masaje relajante, minutes: 60, with: [ana]}
  sport: {name: Masaje deportivo, minutes: 60, with: [beto]}
  yoga: {name: Yoga, minutes: 60, with: [ana], seats: 4, sessions: ["wed 19:00"]}
  zumba: {name: Zumba, minutes: 60, with: [beto], seats: 4, sessions: ["wed 18:00"]}
"""
EXTRAS = ("Cejas", "Facial", "Manicura", "Pedicura", "Sauna", "Tinte")


@pytest.fixture
async def chat(talk, tmp_path):
    extras = (f"  {name.lower()}: {{name: {name}, minutes: 30, with: [ana]}}\n" for name in EXTRAS)
    (tmp_path / "business.yaml").write_text(SPA + "".join(extras), "utf-8")
    return await talk(tmp_path)


async def play(chat, script):
    """`[service day hour seats]` is entered by staff, `#title` is a tap, and the rest is typed."""
    for step in script.split(" | "):
        if step.startswith("["):
            service, day, hour, *seats = step.strip("[]").split()
            await chat.book(service, f"2027-03-{day}T{hour}", seats=int(*seats or "1"))
        else:
            await (chat.tap(step[1:]) if step.startswith("#") else chat.say(step))


def held(chat):
    return "; ".join(
        f"{b['service']} {b['start'][8:].replace('T', ' ')} {b['resource']} {b['seats']}"
        for b in chat.last["bookings"]
    )


CUT = "corte el jueves a las 5"
OUTCOMES = {
    # Another time, in answer to a cancellation
    "[cut 03 11:00] | no puedo ir el miércoles | mejor el jueves | sí": "cut 04 11:00 ana 1",
    "[cut 03 11:00] | I can't make it | can we do Friday instead? | yes": "cut 05 11:00 ana 1",
    "[cut 03 11:00] | [beard 04 11:00] | cancela el corte | perdón, la del jueves | sí": (
        "cut 03 11:00 ana 1"
    ),
    # Cancelling
    "[cut 03 11:00] | cancela mi cita | resérvala": "cut 03 11:00 ana 1",
    "[cut 03 11:00] | cancel my appointment | yes, book it": "cut 03 11:00 ana 1",
    "[cut 03 11:00] | [cut 04 11:00] | cancela las dos | sí": "",
    "[cut 03 11:00] | [cut 04 11:00] | [beard 05 11:00] | cancela el corte | ambas | sí": (
        "beard 05 11:00 ana 1"
    ),
    "[cut 10 11:00] | cancela mi cita | cancela la del martes 10": "cut 10 11:00 ana 1",
    # Moves
    "[cut 17 11:00] | quiero cambiar la hora | a las 5 | sí": "cut 17 17:00 ana 1",
    "[cut 09 11:00] | cambia mi cita del martes al jueves | sí": "cut 11 11:00 ana 1",
    "[cut 09 11:00] | 30 minutes later | yes": "cut 09 11:30 ana 1",
    "[cut 09 11:00] | pásala una hora más temprano | sí": "cut 09 10:00 ana 1",
    "[cut 09 11:00] | me atrasas la cita media hora? | sí": "cut 09 11:30 ana 1",
    # Another service
    "[yoga 03 19:00] | quero trocar yoga por zumba | sim": "zumba 03 18:00 beto 1",
    "[cut 03 11:00] | en vez de corte quiero barba | sí": "beard 03 11:00 ana 1",
    f"{CUT} | sí | mejor solo barba | sí": "beard 04 17:00 ana 1",
    # Seats
    "[yoga 03 19:00 2] | vai só uma pessoa | sim": "yoga 03 19:00 ana 1",
    "[yoga 03 19:00 4] | cancela uma das vagas | sim": "yoga 03 19:00 ana 3",
    "[yoga 03 19:00 4] | one person can't come so we're 3 | yes": "yoga 03 19:00 ana 3",
    "yoga quarta para 9 pessoas | então 2 | sim": "yoga 03 19:00 ana 2",
    "yoga on wednesday for 9 people | ok 4 then | yes": "yoga 03 19:00 ana 4",
    # Staff
    f"{CUT} | sí, pero no con Ana | sí": "cut 04 17:00 beto 1",
    f"{CUT} | outro profissional | sim": "cut 04 17:00 beto 1",
    # A second booking
    f"{CUT} | sí | corte el viernes a las 4 | sí": "cut 04 17:00 ana 1; cut 05 16:00 ana 1",
    f"{CUT} | sí | el viernes | #Mantener las dos | sí": "cut 04 17:00 ana 1; cut 05 17:00 ana 1",
    f"{CUT} | sí | y otro para mi hijo a las 5:30 | sí": "cut 04 17:00 ana 1; cut 04 17:30 ana 1",
    f"{CUT} | sí, y otro el viernes a las 4 | sí": "cut 04 17:00 ana 1; cut 05 16:00 ana 1",
    # Times and picks
    "haircut on thursday | I work until 3 | the first one": "cut 04 15:00 ana 1",
    "quero um corte quinta às 8h | sim": "cut 04 08:00 ana 1",
    "quero um corte sexta | quinta | a primeira": "cut 04 07:00 ana 1",
    "quero um corte sexta | segunda": "",
    "[relax 04 07:00] | barba el jueves | la primera": "relax 04 07:00 ana 1",
    f"{CUT} | ok gracias": "",
    f"{CUT} | sí, ¿dónde espero si llueve?": "cut 04 17:00 ana 1",
    f"{CUT} | sí, si no llueve": "",
    f"{CUT} | los datos son correctos": "cut 04 17:00 ana 1",
    "quiero reservar | #Ver más | #Tinte | el jueves a las 5 | sí": "tinte 04 17:00 ana 1",
}


@pytest.mark.parametrize(("script", "bookings"), OUTCOMES.items())
async def test_ends_with_the_bookings_meant(chat, script, bookings):
    await play(chat, script)
    assert held(chat) == bookings


REPLIES = {
    "yoga el miércoles | sí | yoga el miércoles": "Ya tienes esta reserva",
    "[relax 04 16:30] | " + CUT: "se cruza con tu reserva de Masaje relajante",
    f"{CUT} para 3 personas": "una persona a la vez",
    "[yoga 03 19:00 2] | cancela uno de los cupos": "1 persona",
    "[cut 04 17:00] | when is it?": "Thursday, March 4, 5:00 pm",
    "[cut 04 17:00] | hola | quero cancelar": "Posso cancelar",
    "corte el 30 de febrero": "Esa fecha no existe",
    "quiero un corte | ayer": "Ese día ya pasó",
    "corte el jueves | sí": "¿Cuál de estas opciones prefieres?",
    "corte el jueves a las 10 pm": "nuestro horario es de 7:00 am a 9:00 pm",
}


@pytest.mark.parametrize(("script", "said"), REPLIES.items())
async def test_says_what_the_customer_needs_to_know(chat, script, said):
    await play(chat, script)
    assert said in chat.text


OPTIONS = {
    "quiero un masaje": ["Masaje relajante", "Masaje deportivo"],
    "haircut thursday at 7:30pm | anything later?": ["8:00 pm", "8:30 pm"],
    "corte quinta às 8h | mais cedo": ["7:00", "7:30"],
    "corte el jueves a las 8 pm | #Otro horario | el jueves después de las 7:30 pm": [
        "7:30 pm",
        "8:30 pm",
    ],
}


@pytest.mark.parametrize(("script", "options"), OPTIONS.items())
async def test_offers_only_what_fits(chat, script, options):
    await play(chat, script)
    assert list(chat.options) == options


async def test_status_counts_the_booking_made_in_the_same_turn(chat):
    await play(chat, f"[beard 02 11:00] | {CUT} | sí, ¿qué tengo reservado?")
    listed = chat.text.partition("Tienes reservado")[2]
    assert "martes 2" in listed
    assert "jueves 4" in listed


async def test_an_old_button_keeps_a_typed_yes_from_booking_the_newer_proposal(chat):
    await chat.say(CUT)
    old = chat.options["Sí, confirmar"]
    await chat.say("mejor el viernes")
    await chat.send(tap=old, text="sí")
    assert (chat.awaiting, chat.bookings) == ("confirmation", [])
