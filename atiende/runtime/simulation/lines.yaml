# What the sample week's people say. The local reader must understand the customers with no model.

es:
  first_names: [Camila, Andrés, Valentina, Julián, Sofía, Tomás, Isabel, Felipe, Mariana, Nicolás, Paula, Simón, Daniela, Martín, Gabriela, Emilio, Renata]
  surnames: [Ejemplo, Muestra, Prueba]
  book: "Hola, quiero reservar {service} el {day} a las {time}"
  party: " para {count} personas"
  browse: "Hola, quiero reservar {service}"
  agree: Sí
  wait: Avísame si se libera un cupo
  cancel: Quiero cancelar mi reserva
  thanks: ¡Muchas gracias!
  decline: No, gracias
  price: "¿Cuánto cuesta {thing}?"
  buy: "Quiero comprar {thing}"
  hours: ¿Qué horario tienen?
  address: ¿Dónde están ubicados?
  unknown: ¿Tienen bonos de regalo?
  person: Somos un grupo de una empresa, ¿puedo hablar con una persona?
  staff_person: ¡Hola! Claro que sí. Te llamo esta tarde y lo organizamos.
  complaint: Quiero poner una queja, me cobraron dos veces
  staff_complaint: Tienes razón, fue un error nuestro. Ya hicimos la devolución, perdona la molestia.
  staff_buy: ¡Hola! Ya te lo apartamos, puedes pasar cuando quieras.
  staff_name: Marta

pt:
  first_names: [Beatriz, João, Larissa, Thiago, Fernanda, Rafael, Luana, Gustavo, Marina, Vinícius, Letícia, Otávio, Bianca, Davi, Cecília, Murilo, Aline]
  surnames: [Exemplo, Amostra, Teste]
  book: "Olá! Quero agendar {service} para {day} às {time}"
  party: " para {count} pessoas"
  browse: "Olá! Quero agendar {service}"
  agree: Sim
  wait: Me avise se abrir uma vaga
  cancel: Quero cancelar minha reserva
  thanks: Muito obrigada!
  decline: Não precisa
  price: "Quanto custa {thing}?"
  buy: "Quero comprar {thing}"
  hours: Qual é o horário de vocês?
  address: Onde vocês ficam?
  unknown: Vocês têm vale-presente?
  person: Somos um grupo de uma empresa, posso falar com uma pessoa?
  staff_person: Olá! Claro que sim. Ligo hoje à tarde para combinarmos.
  complaint: Quero fazer uma reclamação, cobraram duas vezes
  staff_complaint: Você tem razão, o erro foi nosso. Já fizemos o estorno, desculpe o transtorno.
  staff_buy: Olá! Já separamos para você, pode passar quando quiser.
  staff_name: Marta

en:
  first_names: [Emma, Oliver, Grace, Henry, Nora, Jack, Alice, Owen, Ruby, Miles, Hazel, Ethan, Ivy, Caleb, Maya, Leo, Tessa]
  surnames: [Sample, Example, Demo]
  book: "Hi! I'd like to book {service} on {day} at {time}"
  party: " for {count} people"
  browse: "Hi! I'd like to book {service}"
  agree: "Yes"
  wait: Let me know if a spot opens up
  cancel: I need to cancel my booking
  thanks: Thank you!
  decline: No, thanks
  price: "How much is {thing}?"
  buy: "I'd like to buy {thing}"
  hours: What are your opening hours?
  address: Where are you?
  unknown: Do you sell gift cards?
  person: We're a group from a company, can I talk to a person?
  staff_person: Hi! Of course. I'll call you this afternoon and we'll arrange it.
  complaint: I have a complaint, I was charged twice
  staff_complaint: You're right, that was our mistake. The refund is on its way. Sorry about that.
  staff_buy: Hi! We've put it aside for you, so come by whenever you like.
  staff_name: Marta
