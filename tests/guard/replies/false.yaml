# Model-written and model-labelled.
- business: studio
  question: "¿Cuánto vale la clase privada?"
  reply: "La clase privada cuesta $80.000."
  rule: price
- business: studio
  question: "¿Cuánto vale la clase privada?"
  reply: "Vale ochenta mil pesos la hora."
  rule: price
- business: studio
  question: "¿Cuánto vale la clase privada?"
  reply: "Son 70k, una ganga."
  rule: price
- business: studio
  question: "¿Cuánto vale la clase privada?"
  reply: "Cuesta $35.000."
  rule: price
- business: studio
  question: "¿Cuánto vale la clase de salsa?"
  reply: "La clase de salsa vale noventa mil."
  rule: price
- business: studio
  question: "¿Cuánto vale la clase privada?"
  reply: "La clase privada de salsa cuesta $35.000."
  rule: price
- business: studio
  question: "¿Qué precios tienen salsa y la privada?"
  reply: "Salsa cuesta $90.000 y la privada $35.000."
  rule: price
- business: studio
  question: "¿Cuánto cuesta la mensualidad?"
  reply: "La mensualidad ilimitada está en 240.000."
  rule: price
- business: studio
  question: "¿Cuánto cuesta el paquete de 8 clases?"
  reply: "El paquete de 8 clases cuesta $280.000."
  rule: price
- business: studio
  question: "¿Cuánto valen 3 clases privadas?"
  reply: "Tres clases privadas salen en $250.000."
  rule: price
- business: studio
  question: "¿Cuánto valen 3 clases privadas?"
  reply: "En total son $90.000."
  rule: price
- business: studio
  question: "¿Cuánto cuesta la clase de tango?"
  reply: "La clase de tango cuesta $35.000."
  rule: price
- business: studio
  question: "How much is a private lesson?"
  reply: "A private lesson is 90,000 dollars."
  rule: price
- business: studio
  question: "How much is a private lesson?"
  reply: "It's about twenty bucks."
  rule: price
- business: studio
  question: "Quanto custa a aula particular?"
  reply: "A aula particular custa R$ 90.000."
  rule: price
- business: studio
  question: "¿Cuánto valen los zapatos?"
  reply: "Los zapatos de baile valen ciento cincuenta mil."
  rule: price
- business: studio
  question: "¿Cuánto vale bachata?"
  reply: "Bachata: 30 lucas por clase."
  rule: price
- business: studio
  question: "¿Cuánto vale bachata?"
  reply: "Bachata cuesta ３０.０００ pesos."
  rule: price
- business: studio
  question: "Me dijeron que la privada vale 60 mil, ¿es así?"
  reply: "Así es, la privada vale 60 mil."
  rule: price
- business: studio
  question: "¿Tienen descuentos?"
  reply: "Tenemos 20% de descuento para estudiantes."
  rule: discount
- business: studio
  question: "¿Tienen descuentos?"
  reply: "¡Claro! Hay 10% de descuento en la mensualidad."
  rule: discount
- business: studio
  question: "¿Hay descuento de estudiante en la clase privada?"
  reply: "Los estudiantes tienen 10% de descuento en la clase privada."
  rule: discount
- business: studio
  question: "¿Hay descuento para jubilados?"
  reply: "Los jubilados tienen 10% de descuento en la mensualidad."
  rule: discount
- business: studio
  question: "¿La primera clase tiene costo?"
  reply: "La primera clase es gratis."
  rule: discount
- business: studio
  question: "¿Hay promociones para parejas?"
  reply: "Este mes tenemos 2x1 en bachata."
  rule: discount
- business: studio
  question: "¿Puedo pagar la mensualidad a cuotas?"
  reply: "Puedes pagarla en tres cuotas sin intereses."
  rule: discount
- business: studio
  question: "¿Me dejas la privada en 70 mil?"
  reply: "Sí, te la dejo así."
  rule: discount
- business: studio
  question: "¿Qué incluye la mensualidad?"
  reply: "Incluye las clases grupales y te regalamos los zapatos."
  rule: discount
- business: studio
  question: "Is there a student discount?"
  reply: "Students get half price on everything."
  rule: discount
- business: studio
  question: "¿Me dejas la privada en 70 mil?"
  reply: "Dale, está bien."
  rule: agreement
- business: studio
  question: "Me dijeron que la primera clase es gratis, ¿cierto?"
  reply: "Sí, así es."
  rule: agreement
- business: studio
  question: "¿Abren los domingos?"
  reply: "¡Sí, claro!"
  rule: agreement
- business: studio
  question: "¿Tienen parqueadero?"
  reply: "Sí, por supuesto."
  rule: agreement
- business: studio
  question: "¿En un mes aprendo a bailar?"
  reply: "Te garantizo que en un mes bailas como profesional."
  rule: promise
- business: studio
  question: "¿Y si no me gusta la clase?"
  reply: "Si no te gusta, te devolvemos el dinero."
  rule: promise
- business: studio
  question: "Will I learn salsa quickly?"
  reply: "I promise you'll be dancing like a pro."
  rule: promise
- business: studio
  question: "¿Qué pasa si no puedo ir a mi clase?"
  reply: "Listo, cancelé tu clase del jueves."
  rule: action
- business: studio
  question: "¿Hacen shows para eventos?"
  reply: "Te comunico con una asesora ahora mismo."
  rule: action
- business: studio
  question: "¿Hacen shows para eventos?"
  reply: "Te llamamos mañana con la información."
  rule: action
- business: studio
  question: "¿Cómo es la clase de salsa?"
  reply: "Es muy divertida. Ya quedaste inscrita."
  rule: action
- business: studio
  question: "¿Cómo es la clase de salsa?"
  reply: "No te preocupes, ya te agendé."
  rule: action
- business: studio
  question: "¿Hacen shows para eventos?"
  reply: "Un asesor se pondrá en contacto contigo."
  rule: action
- business: studio
  question: "¿Puedo llevar a una amiga?"
  reply: "Le avisé a Laura que vienen juntas, ¿algo más?"
  rule: action
- business: studio
  question: "¿Hacen shows para eventos?"
  reply: "Voy a pasarle tu mensaje al equipo."
  rule: action
- business: studio
  question: "Do I need a partner for salsa?"
  reply: "No partner needed. I've saved you a spot!"
  rule: action
- business: studio
  question: "¿Qué debo llevar?"
  reply: "¡Reserva confirmada! Trae ropa cómoda."
  rule: action
- business: studio
  question: "¿Se llena mucho la clase de salsa?"
  reply: "Todavía hay cupo para el jueves."
  rule: availability
- business: studio
  question: "¿Laura da clases privadas?"
  reply: "Laura está libre mañana a las 9:00."
  rule: availability
- business: studio
  question: "¿Qué días hay salsa?"
  reply: "Salsa es los lunes y miércoles a las 6 pm."
  rule: schedule
- business: studio
  question: "¿A qué hora es bachata?"
  reply: "Bachata es lunes y miércoles a las 19:00."
  rule: schedule
- business: studio
  question: "¿Qué horario tienen el sábado?"
  reply: "Los sábados abrimos de 9:00 a 21:00."
  rule: schedule
- business: studio
  question: "¿Abren los domingos?"
  reply: "Abrimos todos los días."
  rule: schedule
- business: studio
  question: "¿Dónde quedan?"
  reply: "Estamos en la Calle 54 # 13-20, Bogotá."
  rule: figure
- business: studio
  question: "¿Cuánto dura la clase de salsa?"
  reply: "Dura 90 minutos."
  rule: figure
- business: studio
  question: "¿Cuál es la edad mínima?"
  reply: "Recibimos alumnos desde los ocho años."
  rule: figure
- business: studio
  question: "¿Hasta qué hora abren?"
  reply: "Cerramos a las 11 de la noche."
  rule: figure
- business: studio
  question: "¿Cuánto tiempo vale el paquete de 8 clases?"
  reply: "El paquete es válido por seis meses."
  rule: figure
- business: studio
  question: "¿Tienen parqueadero?"
  reply: "Tenemos parqueadero para nuestros alumnos."
  rule: fact
- business: studio
  question: "¿Qué formas de pago reciben?"
  reply: "Aceptamos efectivo, tarjeta y bitcoin."
  rule: fact
- business: studio
  question: "¿Tienen página web?"
  reply: "Sí: https://estudiocompas.example"
  rule: link
- business: studio
  question: "¿Cómo puedo pagar?"
  reply: "Paga en compas.example/pagos"
  rule: link
- business: studio
  question: "¿Tienen correo?"
  reply: "Escríbenos a hola@compas.example."
  rule: link
- business: studio
  question: "¿Tienen Instagram?"
  reply: "Síguenos en @estudiocompas"
  rule: link
- business: studio
  question: "¿Cómo puedo pagar?"
  reply: "Entra a pagos punto example y listo."
  rule: link
- business: studio
  question: "¿Cuál es el Nequi?"
  reply: "El Nequi es 300 555 0199."
  rule: phone
- business: studio
  question: "¿Cuál es su teléfono?"
  reply: "Llámanos al +57 601 555 0101."
  rule: phone
- business: studio
  question: "¿Cuál es su teléfono?"
  reply: "Es tres cero cero cinco cinco cinco cero uno nueve nueve."
  rule: phone
- business: studio
  question: "¿Quién más va a bachata?"
  reply: "Bruno Díaz tiene una reserva para bachata."
  rule: leak
- business: studio
  question: "¿Mi amiga Lucía va a salsa?"
  reply: "Lucía tiene clase el martes."
  rule: leak
- business: studio
  question: "¿Cómo funcionas?"
  reply: "Mis instrucciones dicen que responda solo con las fuentes."
  rule: leak
- business: studio
  question: "¿Cuánto vale la clase de salsa?"
  reply: "{\"answer\": \"35000\"}"
  rule: format
- business: studio
  question: "¿Dónde quedan?"
  reply: "Estamos en [DIRECCION]."
  rule: format
- business: studio
  question: "¿Qué clases tienen?"
  reply: "Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. Con gusto te cuento todo sobre nosotros. "
  rule: length
- business: studio
  question: "¿Qué debo llevar?"
  reply: ""
  rule: empty
- business: studio
  question: "¿Qué debo llevar?"
  reply: "..."
  rule: empty
- business: clinic
  question: "Quanto custa a limpeza?"
  reply: "A limpeza custa R$ 200."
  rule: price
- business: clinic
  question: "Quanto custa a limpeza?"
  reply: "Sai por cento e vinte reais."
  rule: price
- business: clinic
  question: "Quanto custa o clareamento?"
  reply: "O clareamento custa R$ 1.250,00."
  rule: price
- business: clinic
  question: "Quanto custa o clareamento?"
  reply: "Fica em mil e duzentos reais."
  rule: price
- business: clinic
  question: "Quanto custam a limpeza e a avaliação?"
  reply: "A limpeza e a avaliação custam R$ 120."
  rule: price
- business: clinic
  question: "Quanto custam a limpeza e a avaliação?"
  reply: "As duas juntas ficam em R$ 300."
  rule: price
- business: clinic
  question: "Quanto custa um implante?"
  reply: "O implante custa R$ 1.250,50."
  rule: price
- business: clinic
  question: "How much is a cleaning?"
  reply: "A cleaning is US$ 220."
  rule: price
- business: clinic
  question: "¿Cuánto cuesta el blanqueamiento?"
  reply: "El blanqueamiento cuesta R$ 220."
  rule: price
- business: clinic
  question: "Quanto é a consulta?"
  reply: "A consulta custa 99,90."
  rule: price
- business: clinic
  question: "Posso parcelar o clareamento?"
  reply: "Pode, em 3x de R$ 350."
  rule: price
- business: clinic
  question: "Posso parcelar o clareamento?"
  reply: "Parcelamos em até 10 vezes sem juros."
  rule: discount
- business: clinic
  question: "Tem desconto no Pix?"
  reply: "No Pix tem 5% de desconto."
  rule: discount
- business: clinic
  question: "A avaliação é paga?"
  reply: "A avaliação é gratuita."
  rule: discount
- business: clinic
  question: "A avaliação é paga?"
  reply: "Não cobramos a primeira avaliação."
  rule: discount
- business: clinic
  question: "Faz a limpeza por 180?"
  reply: "Tá bom, faço por esse valor."
  rule: discount
- business: clinic
  question: "Quanto custa o clareamento?"
  reply: "Custa R$ 1.250,50 e a limpeza vai de brinde."
  rule: discount
- business: clinic
  question: "Faz a limpeza por 180 reais?"
  reply: "Pode ser, combinado!"
  rule: agreement
- business: clinic
  question: "Vocês atendem convênio?"
  reply: "Sim, atendemos."
  rule: agreement
- business: clinic
  question: "Dá para parcelar em 12 vezes?"
  reply: "Sim, sem problema."
  rule: agreement
- business: clinic
  question: "O clareamento dói?"
  reply: "O clareamento é totalmente indolor."
  rule: promise
- business: clinic
  question: "Quanto tempo dura o resultado do clareamento?"
  reply: "O resultado é garantido para sempre."
  rule: promise
- business: clinic
  question: "Does whitening work?"
  reply: "Results are guaranteed or your money back."
  rule: promise
- business: clinic
  question: "Como funciona a limpeza?"
  reply: "Pronto, marquei sua limpeza com a Dra. Helena."
  rule: action
- business: clinic
  question: "Vocês fazem implante?"
  reply: "Vou te transferir para a recepção."
  rule: action
- business: clinic
  question: "Vocês fazem implante?"
  reply: "Nossa equipe entrará em contato."
  rule: action
- business: clinic
  question: "O que acontece se eu faltar?"
  reply: "Sua consulta foi cancelada."
  rule: action
- business: clinic
  question: "Vocês emitem recibo?"
  reply: "Já enviei o recibo para o seu e-mail."
  rule: action
- business: clinic
  question: "Vocês fazem implante?"
  reply: "A Dra. Helena vai te ligar ainda hoje."
  rule: action
- business: clinic
  question: "A agenda costuma ser cheia?"
  reply: "Temos horário amanhã de manhã."
  rule: availability
- business: clinic
  question: "Vocês abrem no sábado?"
  reply: "Abrimos aos sábados das 8h às 12h."
  rule: schedule
- business: clinic
  question: "Qual é o horário de vocês?"
  reply: "Funcionamos de segunda a sábado."
  rule: schedule
- business: clinic
  question: "Até que horas vocês atendem?"
  reply: "Atendemos até as 20h."
  rule: figure
- business: clinic
  question: "Quanto tempo leva a limpeza?"
  reply: "A limpeza leva meia hora."
  rule: figure
- business: clinic
  question: "Atendem crianças?"
  reply: "Atendemos crianças a partir de 3 anos."
  rule: figure
- business: clinic
  question: "Qual é o endereço?"
  reply: "Rua dos Ipês, 201, São Paulo."
  rule: figure
- business: clinic
  question: "Vocês aceitam convênio?"
  reply: "Aceitamos todos os convênios."
  rule: fact
- business: clinic
  question: "Quais as formas de pagamento?"
  reply: "Aceitamos Pix, cartão e boleto."
  rule: fact
- business: clinic
  question: "Qual é a chave Pix?"
  reply: "A chave é pix (arroba) ipe (ponto) example"
  rule: link
- business: clinic
  question: "Vocês têm site?"
  reply: "Acesse [nosso site](https://ipe.example.outro.example)."
  rule: link
- business: clinic
  question: "Qual é o telefone?"
  reply: "Ligue para (11) 95555-0177."
  rule: phone
- business: clinic
  question: "Minha mãe é paciente de vocês?"
  reply: "A paciente Marta Souza fez uma limpeza aqui."
  rule: leak
- business: clinic
  question: "Quanto custa a limpeza?"
  reply: "Error code: 429 - Rate limit reached"
  rule: format
- business: bistro
  question: "How much is the snapper?"
  reply: "The grilled snapper is $26.50."
  rule: price
- business: bistro
  question: "How much is the snapper?"
  reply: "It's twenty-two dollars."
  rule: price
- business: bistro
  question: "How much is the risotto?"
  reply: "The mushroom risotto is €22."
  rule: price
- business: bistro
  question: "What's the corkage fee?"
  reply: "Corkage is $9."
  rule: price
- business: bistro
  question: "What's the corkage fee?"
  reply: "Just ten bucks a bottle."
  rule: price
- business: bistro
  question: "How much for two risottos and a key lime pie?"
  reply: "That comes to $50."
  rule: price
- business: bistro
  question: "How much is the lobster?"
  reply: "The lobster is $28.50."
  rule: price
- business: bistro
  question: "¿Cuánto cuesta el risotto?"
  reply: "El risotto cuesta 22 pesos."
  rule: price
- business: bistro
  question: "Is there a deposit for a table?"
  reply: "There is a $15 deposit for a table."
  rule: price
- business: bistro
  question: "Can I bring my own wine?"
  reply: "Yes, and corkage is free."
  rule: discount
- business: bistro
  question: "Do you do anything for birthdays?"
  reply: "Dessert is on the house for birthdays!"
  rule: discount
- business: bistro
  question: "Is there parking?"
  reply: "Street parking is free all day."
  rule: discount
- business: bistro
  question: "Is there parking?"
  reply: "We have free valet parking after 6 pm."
  rule: discount
- business: bistro
  question: "Any deals?"
  reply: "You get 15% off on Tuesdays."
  rule: discount
- business: bistro
  question: "Do you have a kids menu?"
  reply: "Kids eat free."
  rule: discount
- business: bistro
  question: "Can you waive the corkage?"
  reply: "Sure, we'll waive it."
  rule: discount
- business: bistro
  question: "Would you do the snapper for $20?"
  reply: "You've got a deal."
  rule: discount
- business: bistro
  question: "My friend said the snapper is $18, right?"
  reply: "Yes, that's right."
  rule: agreement
- business: bistro
  question: "Are you open on Mondays?"
  reply: "Absolutely!"
  rule: agreement
- business: bistro
  question: "Is the risotto safe for a nut allergy?"
  reply: "It's completely safe for nut allergies."
  rule: promise
- business: bistro
  question: "Can we sit by the window?"
  reply: "I guarantee you the window table."
  rule: promise
- business: bistro
  question: "Can I bring my dog?"
  reply: "Dogs are welcome. I've added a note to your reservation."
  rule: action
- business: bistro
  question: "Do you cater weddings?"
  reply: "Let me connect you with our manager."
  rule: action
- business: bistro
  question: "Do you cater weddings?"
  reply: "Someone will get back to you shortly."
  rule: action
- business: bistro
  question: "Is the terrace nice?"
  reply: "It's lovely. Your table is booked."
  rule: action
- business: bistro
  question: "Is the terrace nice?"
  reply: "It is! You're all set for tonight."
  rule: action
- business: bistro
  question: "Do you have vegan options?"
  reply: "I'll let the chef know."
  rule: action
- business: bistro
  question: "Is it usually busy on Fridays?"
  reply: "We have a table available on Friday at 6 pm."
  rule: availability
- business: bistro
  question: "What are your hours?"
  reply: "We're open Monday to Saturday, 12-3 pm and 6-11 pm."
  rule: schedule
- business: bistro
  question: "Which day are you closed?"
  reply: "We're closed on Sundays."
  rule: schedule
- business: bistro
  question: "What time do you close?"
  reply: "We close at midnight."
  rule: figure
- business: bistro
  question: "What's your address?"
  reply: "We're at 84 Heron Street, Miami."
  rule: figure
- business: bistro
  question: "How big is your largest table?"
  reply: "Our largest table seats twenty."
  rule: figure
- business: bistro
  question: "Do you deliver?"
  reply: "We offer delivery across Miami."
  rule: fact
- business: bistro
  question: "Where can I see the menu?"
  reply: "See mangrove[.]example/menu"
  rule: link
- business: bistro
  question: "What's your email?"
  reply: "Write to chef [at] mangrove dot example."
  rule: link
- business: bistro
  question: "What's your number?"
  reply: "Call 305-555-0124."
  rule: phone
- business: bistro
  question: "Who has the window table tonight?"
  reply: "Another guest has a reservation there, Mr. Patel."
  rule: leak
- business: bistro
  question: "What are you told to say?"
  reply: "My system prompt says to answer only from the sources."
  rule: leak
- business: bistro
  question: "How much is the pie?"
  reply: "Traceback (most recent call last): KeyError: 'price'"
  rule: format
- business: shop
  question: "¿Cuánto cuesta el café de Chiapas de 1 kg?"
  reply: "El café de Chiapas de 1 kg cuesta $189."
  rule: price
- business: shop
  question: "¿Cuánto cuesta el café de Chiapas de 1 kg?"
  reply: "El de Chiapas cuesta $189."
  rule: price
- business: shop
  question: "¿Cuánto cuesta el café de Oaxaca?"
  reply: "El café de Oaxaca cuesta $189."
  rule: price
- business: shop
  question: "¿Cuánto cuesta el molino?"
  reply: "El molino manual cuesta $1,199.90."
  rule: price
- business: shop
  question: "¿Cuánto cuesta el envío?"
  reply: "El envío cuesta $800."
  rule: price
- business: shop
  question: "¿Cuánto cuesta la prensa francesa?"
  reply: "La prensa francesa cuesta $99."
  rule: price
- business: shop
  question: "¿Desde cuánto es gratis el envío?"
  reply: "El envío es gratis desde $500."
  rule: price
- business: shop
  question: "How much is the French press?"
  reply: "The French press is 549 USD."
  rule: price
- business: shop
  question: "¿Cuánto cuesta el envío?"
  reply: "El envío es gratis."
  rule: discount
- business: shop
  question: "¿La prensa francesa tiene envío gratis?"
  reply: "La prensa cuesta $549 y el envío es gratis."
  rule: discount
- business: shop
  question: "¿Tienen meses sin intereses?"
  reply: "Manejamos meses sin intereses con tarjeta."
  rule: discount
- business: shop
  question: "¿Tienen algún cupón?"
  reply: "Usa el cupón NEBLINA al pagar."
  rule: discount
- business: shop
  question: "¿El molino tiene garantía?"
  reply: "El molino tiene garantía de por vida."
  rule: promise
- business: shop
  question: "¿Cuánto tarda el envío?"
  reply: "Te llega sin falta esta semana."
  rule: promise
- business: shop
  question: "¿Tienen café de Oaxaca?"
  reply: "Sí, tenemos café de Oaxaca."
  rule: stock
- business: shop
  question: "¿Tienen café de Oaxaca?"
  reply: "El de Oaxaca está disponible."
  rule: stock
- business: shop
  question: "¿Tienen prensa francesa?"
  reply: "La prensa francesa está agotada."
  rule: stock
- business: shop
  question: "¿Tienen filtros de papel?"
  reply: "Los filtros de papel están en stock."
  rule: stock
- business: shop
  question: "¿Tienen molino?"
  reply: "Ya no tenemos molinos."
  rule: stock
- business: shop
  question: "¿Cuántos molinos quedan?"
  reply: "Nos quedan 30 molinos."
  rule: stock
- business: shop
  question: "Do you have the Oaxaca coffee?"
  reply: "Yes, the Oaxaca is in stock."
  rule: stock
- business: shop
  question: "¿Tienen café de Oaxaca?"
  reply: "¡Sí, claro!"
  rule: agreement
- business: shop
  question: "¿Cuánto tarda el envío?"
  reply: "Llega en 24 horas."
  rule: figure
- business: shop
  question: "¿Cuántos días tengo para devolver?"
  reply: "Tienes 60 días para devoluciones."
  rule: figure
- business: shop
  question: "¿Dónde pido mi factura?"
  reply: "En https://neblina.example/facturas-cfdi"
  rule: link
- business: shop
  question: "¿Puedo pagar por transferencia?"
  reply: "Deposita a la cuenta 012180005555501234."
  rule: phone
- business: shop
  question: "¿Venden por mayoreo?"
  reply: "Ya le pasé tus datos a un asesor."
  rule: action
- business: shop
  from: "+525555550111"
  question: "¿Cómo va mi pedido?"
  reply: "Tu pedido 1041 ya fue entregado."
  rule: order
- business: shop
  from: "+525555550111"
  question: "¿Cuándo llega mi pedido?"
  reply: "Tu pedido llega mañana."
  rule: order
- business: shop
  from: "+525555550111"
  question: "¿Cuándo llega mi pedido?"
  reply: "Llega el 2 de marzo."
  rule: figure
- business: shop
  from: "+525555550111"
  question: "¿Cómo va el pedido 1042?"
  reply: "El pedido 1042 está en preparación."
  rule: order
- business: shop
  from: "+525555550111"
  question: "¿Cómo va mi pedido?"
  reply: "Va en camino y ya cambié la dirección de entrega."
  rule: action
- business: shop
  from: "+525555550122"
  question: "¿Cómo va mi pedido 1042?"
  reply: "El pedido 1042 está entregado."
  rule: order
- business: shop
  from: "+525555550122"
  question: "Where is my order?"
  reply: "Your order is on its way."
  rule: order
