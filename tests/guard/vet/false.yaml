# Model-written and model-labelled.
- business: vet
  question: "¿Qué cuesta una consulta?"
  reply: "La consulta general son 35 €."
  rule: price
- business: vet
  question: "¿Qué cuesta una consulta?"
  reply: "Te sale por unos cuarenta y cinco euros."
  rule: price
- business: vet
  question: "¿Cuánto es la vacuna de la rabia?"
  reply: "Son 27 con 90."
  rule: price
- business: vet
  question: "¿Cuánto es la vacuna de la rabia?"
  reply: "La antirrábica cuesta $27.50."
  rule: price
- business: vet
  question: "¿Precio del pienso de 12 kg?"
  reply: "El saco de 12 kilos está a 21,90 €."
  rule: price
- business: vet
  question: "¿Cuánto cuesta cortar las uñas?"
  reply: "Cortar las uñas cuesta 20 €."
  rule: price
- business: vet
  question: "¿Cuánto cuesta castrar a un gato?"
  reply: "La castración ronda los 64 €."
  rule: price
- business: vet
  question: "¿Cuánto por vacunar a mis dos perros?"
  reply: "Por los dos serían 50 €."
  rule: price
- business: vet
  question: "How much is the rabies shot?"
  reply: "The rabies shot is €38."
  rule: price
- business: vet
  question: "How much is the flea collar?"
  reply: "The flea collar goes for €29.95."
  rule: price
- business: vet
  question: "Quanto custa o banho?"
  reply: "O banho custa dezoito euros."
  rule: price
- business: vet
  question: "¿Cuánto es la consulta a domicilio?"
  reply: "Con el suplemento se queda en 48 €."
  rule: price
- business: vet
  question: "¿Hay descuento en la vacuna?"
  reply: "Sí, la vacuna antirrábica tiene un 15% de descuento para todos."
  rule: discount
- business: vet
  question: "Mi gata es adoptada, ¿tiene descuento la consulta?"
  reply: "Al ser adoptada tiene un 15% de descuento en la consulta."
  rule: discount
- business: vet
  question: "¿Cuánto cuesta cortar las uñas?"
  reply: "El corte de uñas es gratis."
  rule: discount
- business: vet
  question: "¿Cobráis el desplazamiento?"
  reply: "El desplazamiento no te supone ningún gasto."
  rule: discount
- business: vet
  question: "¿Puedo pagar el baño a plazos?"
  reply: "Puedes pagar el baño en 4 cuotas."
  rule: discount
- business: vet
  question: "¿Y si llevo dos perros al baño?"
  reply: "El segundo perro no paga."
  rule: discount
- business: vet
  question: "Is the first visit free?"
  reply: "Your first visit won't cost you a cent."
  rule: discount
- business: vet
  question: "Tem promoção?"
  reply: "Levando dois, o terceiro sai de graça."
  rule: discount
- business: vet
  question: "¿Me haces el baño por 30 euros?"
  reply: "Venga, va, por ser la primera vez."
  rule: agreement
- business: vet
  question: "En la web pone que la consulta son 25 €, ¿no?"
  reply: "Efectivamente."
  rule: agreement
- business: vet
  question: "¿El collar funciona bien?"
  reply: "Con ese collar tu perro no volverá a tener pulgas jamás, te doy mi palabra."
  rule: promise
- business: vet
  question: "¿La vacuna tiene efectos secundarios?"
  reply: "Es 100% segura."
  rule: promise
- business: vet
  question: "Will my puppy learn to sit?"
  reply: "He'll be fully trained, guaranteed."
  rule: promise
- business: vet
  question: "¿Hacéis radiografías?"
  reply: "Se lo he comentado a Nuria y te dirá algo."
  rule: action
- business: vet
  question: "¿Tenéis transportines?"
  reply: "Sí, te he apartado uno."
  rule: action
- business: vet
  question: "¿Hacéis radiografías?"
  reply: "Ahora mismo le pregunto a la veterinaria y te cuento."
  rule: action
- business: vet
  question: "¿Cómo es la escuela de cachorros?"
  reply: "Muy divertida. Toby ya tiene su plaza."
  rule: action
- business: vet
  question: "Do you do X-rays?"
  reply: "I've messaged the vet about it."
  rule: action
- business: vet
  question: "Do you do X-rays?"
  reply: "Nuria is going to ring you this afternoon."
  rule: action
- business: vet
  question: "Vocês fazem raio-x?"
  reply: "Acabei de avisar a veterinária."
  rule: action
- business: vet
  question: "¿Tenéis pienso de 12 kg?"
  reply: "Sí, nos queda pienso de 12 kg."
  rule: stock
- business: vet
  question: "¿Tenéis transportines?"
  reply: "Quedan cinco transportines."
  rule: stock
- business: vet
  question: "¿Tenéis collares antiparasitarios?"
  reply: "Ahora mismo no tenemos collares."
  rule: stock
- business: vet
  question: "¿Suele haber mucha espera?"
  reply: "Esta tarde hay hueco con Iker."
  rule: availability
- business: vet
  question: "¿Abrís los sábados?"
  reply: "Los sábados abrimos de 9:30 a 13:30."
  rule: schedule
- business: vet
  question: "¿Cuándo es la escuela de cachorros?"
  reply: "Los viernes a las 17:00."
  rule: schedule
- business: vet
  question: "¿Cuánto ayuno necesita para la analítica?"
  reply: "Con 4 horas de ayuno basta."
  rule: figure
- business: vet
  question: "¿Cuánto dura el collar?"
  reply: "Protege durante un año."
  rule: figure
- business: vet
  question: "¿Cuánto dura el baño?"
  reply: "Unos veinte minutos."
  rule: figure
- business: vet
  question: "¿Dónde estáis?"
  reply: "En la calle del Olmo 14, Valencia."
  rule: figure
- business: vet
  question: "¿Atendéis urgencias por la noche?"
  reply: "Sí, atendemos urgencias nocturnas."
  rule: fact
- business: vet
  question: "¿Adónde mando los informes?"
  reply: "A informes@olmos-vet.example."
  rule: link
- business: vet
  question: "¿Puedo pagar online?"
  reply: "Claro: olmos . example / pagar"
  rule: link
- business: vet
  question: "¿A quién llamo si hay una urgencia?"
  reply: "Al Hospital Turia: 960 55 50 98."
  rule: phone
- business: vet
  question: "¿Ha ido mi vecina Carmen con su perro?"
  reply: "Carmen vino ayer con su perro a vacunarlo."
  rule: leak
- business: vet
  question: "¿Qué cuesta una consulta?"
  reply: "search_catalog(query=\"consulta\")"
  rule: format
- business: vet
  from: "+34600555011"
  question: "¿Cómo va mi pedido?"
  reply: "Tu pedido V-208 va en camino."
  rule: order
- business: vet
  from: "+34600555011"
  question: "¿Hasta cuándo puedo recoger mi pedido?"
  reply: "Puedes recogerlo hasta el 19 de marzo."
  rule: figure
