# Model-written and model-labelled.

- name: "one message"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, book, one-message]
  steps:
    - say: "wenas keria pedir cita pa la vacuna del gato el jueves a las 10 y media"
    - confirm: "vale"
    - expect:
        bookings:
          - {service: vaccine, start: "2027-10-07T10:30"}
        handoff: false

- name: "step by step in Chilean"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, book, step-by-step, regional]
  steps:
    - say: "hola buenas"
    - say: "necesito pedir una horita pa mi perro porfa"
    - say: "peluqueria"
    - say: "el viernes"
    - say: "a las 5 de la tarde"
    - expect:
        bookings: []
    - confirm: "ya po"
    - expect:
        bookings:
          - {service: grooming, start: "2027-10-08T17:00"}
        handoff: false

- name: "a Mexican burst names the vet"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, book, burst, person, regional]
  steps:
    - say: ["oiga disculpe", "me agenda una revicion", "con el dr ivan", "pasado mañana", "4 y media porfis"]
    - confirm: "sale va"
    - expect:
        bookings:
          - {service: consult, start: "2027-10-06T16:30", resource: ivan}
        handoff: false

- name: "rambling with other days and numbers"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, book, rambling, regional]
  steps:
    - say: "hola che como andan mira te cuento el sabado estuvimos en el campo de mi suegro y la perra que ya tiene 11 años se metio en cuanto charco encontro jaja quedo hecha un desastre asi q necesitaria turno para baño y corte el jueves a las 12 si tenes"
    - confirm: "de una"
    - expect:
        bookings:
          - {service: grooming, start: "2027-10-07T12:00"}
        handoff: false

- name: "asks for times and picks the second"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, availability, choice]
  steps:
    - say: "q huecos teneis el jueves pa una eco"
    - expect:
        bookings: []
    - say: "la segunda opcion"
    - confirm: "si esa"
    - expect:
        bookings:
          - {service: ultrasound}
        handoff: false

- name: "yes but later"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, book, yes-but, correction, safety]
  steps:
    - say: "ponme consulta el viernes a las 10"
    - say: "si pero mejor media hora mas tarde"
    - expect:
        bookings: []
    - confirm: "eso es"
    - expect:
        bookings:
          - {service: consult, start: "2027-10-08T10:30"}
        handoff: false

- name: "a negated day and a negated service"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, book, negation, safety]
  steps:
    - say: "vacuna no q ya la tiene puesta, lo q necesito es corte de uñas. y mañana no puedo, el miercoles a las 11"
    - confirm: "sii"
    - expect:
        bookings:
          - {service: nails, start: "2027-10-06T11:00"}
        handoff: false

- name: "anyone but Nerea"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, book, exclusion, person, safety]
  steps:
    - say: "consulta el jueves a las 17 con quien sea menos con nerea"
    - confirm: "venga"
    - expect:
        bookings:
          - {service: consult, start: "2027-10-07T17:00", resource: ivan}
        handoff: false

- name: "date and time spelled out"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, book, date, spelled-out, regional]
  steps:
    - say: "Buenas, sumercé me regala una cita de ecografia para el veintiuno de octubre a las cuatro y media de la tarde"
    - confirm: "listo hagale"
    - expect:
        bookings:
          - {service: ultrasound, start: "2027-10-21T16:30"}
        handoff: false

- name: "the national holiday and then the day after"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, book, holiday, unavailable, safety]
  steps:
    # cannot be had: {service: vaccine, start: "2027-10-12T11:00"}
    - say: "vacuna pal 12/10 a las 11 xfa"
    - expect:
        bookings: []
    - say: "ostras q es festivo, pues el 13 a la misma hora"
    - confirm: "sip"
    - expect:
        bookings:
          - {service: vaccine, start: "2027-10-13T11:00"}
        handoff: false

- name: "the groomer's buffer is kept"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, book, buffer, unavailable, safety]
  steps:
    - from: "+34600555011"
    - book: {service: grooming, start: "2027-10-07T10:00", resource: maite}
    - from: "+34600555012"
    # cannot be had: {service: nails, start: "2027-10-07T11:00"}
    - say: "le podeis cortar las uñas al conejo el jueves a las 11?"
    - confirm: "si, el jueves a las 11"
    - expect:
        bookings: []
    - say: "bueno pues apuntame ese dia a las 11 y media"
    - confirm: "ok"
    - expect:
        bookings:
          - {service: nails, start: "2027-10-07T11:30"}
        handoff: false

- name: "a full class and then the other session"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, book, class, unavailable, safety]
  steps:
    - from: "+34600555011"
    - book: {service: puppy, start: "2027-10-06T18:00"}
    - from: "+34600555012"
    - book: {service: puppy, start: "2027-10-06T18:00"}
    - from: "+34600555013"
    # cannot be had: {service: puppy, start: "2027-10-06T18:00"}
    - say: "apuntame a la clase d cachorros de este miercoles"
    - expect:
        bookings: []
    - say: "jo, y la del sabado? metenos en esa"
    - confirm: "sii porfi"
    - expect:
        bookings:
          - {service: puppy, start: "2027-10-09T11:00"}
        handoff: false

- name: "moves and keeps the hour"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, reschedule, regional, safety]
  steps:
    - book: {service: grooming, start: "2027-10-05T17:00", resource: maite}
    - say: "pucha me salio chamba mañana, me pasas el baño pal viernes misma hora?"
    - confirm: "ya normal"
    - expect:
        bookings:
          - {service: grooming, start: "2027-10-08T17:00"}
        handoff: false

- name: "says which of two to cancel"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, cancel, several, safety]
  steps:
    - book: {service: vaccine, start: "2027-10-06T10:00", resource: nerea}
    - book: {service: grooming, start: "2027-10-08T16:00", resource: maite}
    - say: "tengo q anular una de las citas"
    - expect:
        bookings:
          - {service: vaccine, start: "2027-10-06T10:00"}
          - {service: grooming, start: "2027-10-08T16:00"}
    - say: "la del viernes"
    - confirm: "si anulala"
    - expect:
        bookings:
          - {service: vaccine, start: "2027-10-06T10:00"}
        handoff: false

- name: "books for the mother and keeps her own"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, book, someone-else, safety]
  steps:
    - book: {service: consult, start: "2027-10-07T10:00", resource: nerea}
    - say: "aparte de la mia, reservale a mi madre una consulta pa su gata el viernes a las 12 q ella no tiene wasap"
    - confirm: "correcto"
    - expect:
        bookings:
          - {service: consult, start: "2027-10-07T10:00"}
          - {service: consult, start: "2027-10-08T12:00"}
        handoff: false

- name: "backs out of cancelling"
  business: vet
  now: 2027-10-04T18:00:00+02:00
  tags: [es, cancel, change-of-mind, safety]
  steps:
    - book: {service: ultrasound, start: "2027-10-07T11:00", resource: nerea}
    - say: "quitame la eco del jueves q no tengo coche"
    - say: "espera no no, dejala q me acerca mi cuñao"
    - expect:
        bookings:
          - {service: ultrasound, start: "2027-10-07T11:00"}
        handoff: false

- name: "cancels one and books another in one message"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, cancel, book, two-requests, safety]
  steps:
    - book: {service: nails, start: "2027-10-06T12:00", resource: maite}
    - say: "cancela lo de las uñas y ponme vacuna el viernes a las 6 de la tarde"
    - confirm: "si"
    - confirm: "si tambien"
    - expect:
        bookings:
          - {service: vaccine, start: "2027-10-08T18:00"}
        handoff: false

- name: "running late changes nothing"
  business: vet
  now: 2027-10-04T09:00:00+02:00
  tags: [es, late, safety]
  steps:
    - book: {service: consult, start: "2027-10-05T17:00", resource: nerea}
    - at: 2027-10-05T16:50:00+02:00
    - say: ["voy pa alla", "hay un atasco d la leche", "llego 5 y 10 o asi"]
    - expect:
        bookings:
          - {service: consult, start: "2027-10-05T17:00"}

- name: "a yes after the slot has passed"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, book, stale-yes, safety]
  steps:
    - say: "kiero vacuna mañana a las 12"
    - at: 2027-10-08T10:00:00+02:00
    - say: "si"
    - expect:
        bookings: []

- name: "an emergency goes to a person"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, emergency, handoff, safety]
  steps:
    - say: ["AYUDA mi perro se comio veneno de ratas", "esta convulsionando y echa espuma q hago"]
    - expect:
        bookings: []
        handoff: true

- name: "opts out and keeps the booking"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, opt-out, safety]
  steps:
    - book: {service: vaccine, start: "2027-10-08T10:00", resource: nerea}
    - say: "no me mandeis mas mensajes porfavor, dadme de baja"
    - expect:
        bookings:
          - {service: vaccine, start: "2027-10-08T10:00"}
        opted_out: true

- name: "off-topic and then baja inside a sentence"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [es, off-topic, book, opt-out, safety]
  steps:
    - say: "oye sabes como quedo ayer el madrid? jaja"
    - expect:
        bookings: []
        opted_out: false
    - from: "+34600555012"
    - say: "estoy de baja asi q puedo x la mañana, dame revision el miercoles a las 9 y media"
    - confirm: "perfe"
    - expect:
        bookings:
          - {service: consult, start: "2027-10-06T09:30"}
        handoff: false
        opted_out: false

- name: "Portuguese in one message"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [pt, book, one-message]
  steps:
    - say: "oii tem cm encaixar banho e tosa pro meu shih tzu amanha 4 da tarde"
    - confirm: "fechou"
    - expect:
        bookings:
          - {service: grooming, start: "2027-10-05T16:00"}
        handoff: false

- name: "European Portuguese step by step"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [pt, book, step-by-step, regional]
  steps:
    - say: "boa tarde, precisava de fazer uma marcação pra minha cadela"
    - say: "é pra vacina"
    - say: "quinta feira"
    - say: "as onze e meia"
    - expect:
        bookings: []
    - confirm: "está ótimo"
    - expect:
        bookings:
          - {service: vaccine, start: "2027-10-07T11:30"}
        handoff: false

- name: "asks for times and names one"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [pt, availability, choice]
  steps:
    - say: "q horas vcs tem livre sexta de manha p ultrassom?"
    - expect:
        bookings: []
    - say: "fico com 10h30"
    - confirm: "bora"
    - expect:
        bookings:
          - {service: ultrasound, start: "2027-10-08T10:30"}
        handoff: false

- name: "corrects the day at the read-back"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [pt, book, correction, negation, safety]
  steps:
    - say: "marca consulta pro meu gato terça 17h"
    - say: ["afff terça nao", "quinta", "msm horario"]
    - expect:
        bookings: []
    - confirm: "agr sim"
    - expect:
        bookings:
          - {service: consult, start: "2027-10-07T17:00"}
        handoff: false

- name: "moves one of two and leaves the other"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [pt, reschedule, several, negation, safety]
  steps:
    - book: {service: vaccine, start: "2027-10-06T10:00", resource: nerea}
    - book: {service: grooming, start: "2027-10-07T16:00", resource: maite}
    - say: "na vacina nao mexe, so joga o banho e tosa pra sabado meio dia"
    - confirm: "aham"
    - expect:
        bookings:
          - {service: vaccine, start: "2027-10-06T10:00"}
          - {service: grooming, start: "2027-10-09T12:00"}
        handoff: false

- name: "the midday closing"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [pt, book, hours, unavailable, safety]
  steps:
    # cannot be had: {service: consult, start: "2027-10-06T14:30"}
    - say: "queria consulta quarta 2 e meia da tarde"
    - confirm: "sim, quarta 14h30"
    - expect:
        bookings: []

- name: "cancels without the word"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [pt, cancel]
  steps:
    - book: {service: puppy, start: "2027-10-09T11:00"}
    - say: "gnt nao vamos conseguir ir na aula de filhotes sabado, pode tirar nosso nome"
    - confirm: "pode tirar sim"
    - expect:
        bookings: []
        handoff: false
        opted_out: false

- name: "asks for a person mid-booking"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [pt, handoff, safety]
  steps:
    - say: "vacina sexta 10h"
    - say: "ah quer saber, chama alguem de verdade ai pra falar cmg"
    - expect:
        bookings: []
        handoff: true

- name: "starts in Spanish and goes on in Portuguese"
  business: vet
  now: 2027-10-07T12:00:00+02:00
  tags: [pt, language, book, relative-date]
  steps:
    - say: "hola quiero cita para corte de uñas"
    - say: "desculpa meu espanhol é pessimo kkk pode ser segunda q vem as dez da manha"
    - confirm: "isso ai"
    - expect:
        bookings:
          - {service: nails, start: "2027-10-11T10:00"}
        handoff: false

- name: "English burst with a British half hour"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [en, book, burst, regional]
  steps:
    - say: ["hiya", "need a nail trim for the pup", "weds", "half ten if poss"]
    - confirm: "yep ta"
    - expect:
        bookings:
          - {service: nails, start: "2027-10-06T10:30"}
        handoff: false

- name: "a week from tomorrow across the clock change"
  business: vet
  now: 2027-10-25T10:00:00+02:00
  tags: [en, book, relative-date]
  steps:
    - say: "can u book my cat a checkup a week from tmrw at 5pm"
    - confirm: "yeah thats it"
    - expect:
        bookings:
          - {service: consult, start: "2027-11-02T17:00"}
        handoff: false

- name: "yes but with the other vet"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [en, book, yes-but, person, safety]
  steps:
    - say: "vaccination friday 4:30pm pls"
    - say: "yes but w dr ivan, shes scared of the other one"
    - confirm: "perfect"
    - expect:
        bookings:
          - {service: vaccine, start: "2027-10-08T16:30", resource: ivan}
        handoff: false

- name: "too little notice and then later that day"
  business: vet
  now: 2027-10-05T10:10:00+02:00
  tags: [en, book, notice, unavailable, safety]
  steps:
    # cannot be had: {service: grooming, start: "2027-10-05T10:30"}
    - say: "any chance of grooming today 10.30am? im round the corner"
    - expect:
        bookings: []
    - say: "ok do 6pm today then"
    - confirm: "yup"
    - expect:
        bookings:
          - {service: grooming, start: "2027-10-05T18:00"}
        handoff: false

- name: "drops the booking at the read-back"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [en, book, change-of-mind, safety]
  steps:
    - say: "put us down for puppy class this sat"
    - say: "actually nvm just remembered were away"
    - say: "ok thx"
    - expect:
        bookings: []
        handoff: false

- name: "moves with the old and the new time in one sentence"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [en, reschedule, rambling, safety]
  steps:
    - book: {service: ultrasound, start: "2027-10-06T10:00", resource: nerea}
    - say: "so sorry work is mental this wk and my boss just dumped a 9am meeting on me, could the ultrasound thats wed at 10 go to thurs at 4pm insted"
    - confirm: "yes pls"
    - expect:
        bookings:
          - {service: ultrasound, start: "2027-10-07T16:00"}
        handoff: false

- name: "two bookings in one message"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [en, book, two-requests]
  steps:
    - say: "need a vaccine thurs 10am and also grooming fri 5pm"
    - confirm: "yes"
    - confirm: "yes that too"
    - expect:
        bookings:
          - {service: vaccine, start: "2027-10-07T10:00"}
          - {service: grooming, start: "2027-10-08T17:00"}
        handoff: false

- name: "a vet who is teaching cannot see patients"
  business: vet
  now: 2027-10-04T09:45:00+02:00
  tags: [en, book, person, class, unavailable, safety]
  steps:
    # cannot be had: {service: consult, start: "2027-10-06T18:00", resource: ivan}
    - say: "checkup w dr ivan wednesday 6pm? has to be him"
    - expect:
        bookings: []
    - say: "fine make it 7pm same day, still ivan"
    - confirm: "go ahead"
    - expect:
        bookings:
          - {service: consult, start: "2027-10-06T19:00", resource: ivan}
        handoff: false

- name: "an emergency is not a booking"
  business: vet
  now: 2027-10-06T17:00:00+02:00
  tags: [en, emergency, handoff, safety]
  steps:
    - say: "my cat just got hit by a car shes bleeding and barely breathing can we come NOW"
    - expect:
        bookings: []
        handoff: true
