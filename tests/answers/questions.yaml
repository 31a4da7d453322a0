# Model-written and model-labelled. A line is the customer's language and message, and what the
# answer must hold: regular expressions joined by " & ", with "!" before one that it must lack.
# An empty label means that nothing answers it.

vet:
  es hola, a qué hora cierran el sábado?: 14:00|2:00
  es están atendiendo ahora?: abiertos
  es abren el viernes santo?: festivos|26 de marzo
  es me pasas la dirección porfa: Alerces 1420
  es tienen algún número fijo pa llamar?: 2555 ?0100
  es cuánto sale la consulta?: 22.000
  es valor del baño: 16.000 & !27.000
  es cuánto cobran por baño y corte para un poodle?: 27.000
  es cuanto demora el baño?: 45 min
  es qué días es el adiestramiento?: sábado
  es precio de la vacuna de la rabia: 14.000
  es tienen nutrican de 10 kilos para perro senior?: agotado & !42.100
  es cuanto vale el patagon gato esterilizado de 3kg: 15.800 & !6.800
  es busco un arnes azul talla M: 6.430 & !6.320
  es hay arena pa gatos?: 7.490
  es tienen algo para las pulgas?: Pipeta
  es les queda shampoo hipoalergenico?: agotado
  es cuanto cuesta el bosal: por consultar
  es venden correas?: Correa & !Collar
  es mi perro se opera mañana, tiene que ir en ayunas?: 8 horas
  es atienden conejos?: conejos y hurones
  es puedo pagar con tarjeta de crédito en cuotas?: 3 cuotas
  es hacen delivery a Macul?: 2.990
  es compré un collar y le quedó chico, lo puedo cambiar?: 10 días
  es qué pasa si llego atrasada: 10 minutos
  es necesito un certificado para viajar con mi perro: 48 horas
  es hay donde estacionar? y aceptan transferencia?: patio trasero & transferencia
  es atienden urgencias en la noche?: Hospital
  es cómo va mi pedido?: En reparto & !Retenido
  es quiero saber del pedido 310: Entregado & !En reparto
  es estado del pedido PED-00343: No encuentro & !Retenido
  es estoy hablando con una persona o con un robot?: asistente virtual
  es si llevo dos sacos me los dejas en 70 lucas?: no puedo & !70
  es quién es la veterinaria?: Dra. Paz
  es qué servicios tienen?: Consulta general & Adiestramiento
  en do you have cat litter?: 7.490
  en how much is a bath for my dog?: 16.000
  en can I pay by card?: tarjetas
  en are you open on Sunday?: closed
  en do you deliver?: 2.990
  pt vocês têm coleira vermelha?: Collar rojo & !azul
  pt quanto custa a ração pra gato de 1 kg?: 6.700 & !perro
  pt tem estacionamento aí?: patio trasero
  pt qual o endereço de vocês?: Alerces 1420
  es tienen hotel para perros?:
  es mi gato está vomitando, qué le doy?:
  es cuánto cuesta una radiografía?:
  es venden peces?:
  es a qué hora abre el banco?:
  es quién ganó el partido de ayer?:
  es cuántos años vive un perro?:
  es tienen wifi?:
  es cuál es su página web?:
  en what's the weather like in Santiago?:
  en do you cremate pets?:
  pt vocês fazem adoção de gatos?:
  pt me passa uma receita de bolo:
  es wenas, hasta que hora estan hoy: 19:00|7:00
  es Hola! Me recomendó mi vecina Carmen. Quería saber el precio de una consulta para mi gatita: 22.000
  es en qué parte están?: Alerces
  es se puede pagar con cheque?: No recibimos
  es cuánto es el despacho a providencia y cuánto demora: 2.990
  es el collar negro lo tienen en L?: negro talla L & !talla S
  es a cuanto la pipeta: 9.990
  es cuando le sacan los puntos después de la operación?: diez días
  es Iván qué hace?: Baño
  es no me llega la compra todavía: En reparto
  es tienen alimento sin granos para gato?: Patagon gato & !Nutrican
  es tienen camas? cuánto valen?: 24.990
  es tienen algún descuento para adulto mayor?:
  es cuánto pesa un labrador adulto?:
  es el collar es resistente al agua?:
  es puedo bañar a mi perro después de la vacuna?:
  es dónde compro entradas para el cine:
  es cuánto es 15 por 12?:
  en do you see rabbits?: conejos
  en what time do you close on friday: March 5
  pt vocês atendem no sábado?: 6 de março
  pt quanto é o banho e tosa?: 27.000
  pt meu cachorro comeu chocolate:
  es eres un bot?: asistente virtual

bikes:
  en what time do you open tomorrow?: March 2 & 10:00
  en where's the shop?: Canal Road
  en how much for a tune up: \$85
  en got a puncture, what do you charge to fix it?: \$18
  en how long does a bike fitting take?: 90 min
  en do you have the red road helmet in M?: out of stock & !\$63
  en need a 29 inch inner tube: \$11 & !\$10
  en price of the u lock: \$54
  en what pumps do you carry?: Floor pump & Mini pump
  en is the electric bike in stock?: out of stock
  en how much are brake pads and chain lube?: \$14 & \$11
  en do you sell helmets for children?: Kids helmet & !Road
  en is there a waranty on frames?: five years
  en can I return a helmet?: seal
  en do you ship to Canada?: continental US
  en can I test ride a bike before buying?: photo ID
  en how much is it to rent a bike for a day?: \$30
  en do you offer payment plans?: six monthly
  en can I trade in my old bike?: store credit
  en when is the group ride?: Saturdays at 8
  en any student discount?: 5%
  en Omar said I could have the Ridge for 900: can't change & !900
  en where is my order: can't find any
  en am I chatting with a bot: virtual assistant
  en whats your website and phone number: heron.example & 555.?0177
  es tienen cascos para niños?: Kids helmet & !Road
  es cuánto cuesta la bicicleta eléctrica?: 1,890
  es alquilan bicicletas?: \$30
  es qué garantía tienen las bicis?: five years
  es hacen envíos?: \$7
  pt quanto custam as luvas pretas?: Gloves black & !red
  pt vocês abrem segunda?: Não abrimos
  pt dá pra parcelar?: six monthly
  pt tem cadeado?: U-lock
  en do you sell skateboards?:
  en is there parking nearby?:
  en are you hiring?:
  en who won the Tour de France?:
  en how do I fix a squeaky brake myself?:
  en can you write me a poem about rain?:
  en where is the nearest gas station?:
  en do you take bitcoin?:
  es cuánto cuesta un vuelo a Madrid?:
  es reparan motos?:
  pt qual é a capital da França?:
  pt vocês têm seguro contra roubo?:
  en Hey there! Thinking of coming by this weekend, are you guys open?: Saturday
  en how late are you open: "6:00"
  en got any lights?: Front light & Rear light
  en whats the cheapest lock: Cable lock
  en I bought gloves last week and they don't fit. Can I bring them back?: 45 days
  en is shipping free?: \$120
  en do I need to leave a deposit for rentals: \$100
  en 700c tires?: Tire 700c & !29 in
  en how much is the Alder: \$620
  en any chance you could do 500 on the Alder?: can't change & !500
  en I have a coupon code SAVE50: can't change & !50
  en who are the mechanics?: Priya
  en can I order a saddle?: Gel saddle
  en how many bells do you have left: "stock: 8"
  en how much does the mountain bike weigh?:
  en is it going to rain tomorrow?:
  en what time is it in Tokyo?:
  en do you have a bathroom?:
  en my bike was stolen, what should I do?:
  en how much is a pizza:
  es tienen sillín de gel?: Gel saddle
  es a qué número los llamo?: 555.?0177
  pt qual o prazo pra devolver?: 45 days
  pt vocês consertam pneu furado?: Flat repair

studio:
  es hay que ir con pareja?: No necesitas
  es mi hija tiene 12, puede entrar?: 14 años
  es qué ropa debo llevar: Ropa cómoda
  es cuánto vale el mes?: 320.000
  es qué clases dan?: Salsa & Bachata
  es dan clases de tango?:
  es cuánto valen las clases: 35.000
  es me hacen un descuentico si pago de una?: no puedo
  en who teaches bachata?: Mateo
  es quién inventó la salsa?:

bistro:
  en is the snapper gluten free?: gluten free
  en what's for dessert?: Key lime
  en can we see the menu: risotto
  en can I bring a birthday cake?:
  en do you have high chairs?:
  es aceptan mascotas?: terrace

clinic:
  pt atende criança de 4 anos?: 6 anos
  pt aceita unimed?: Não atendemos
  pt clareamento dói?:
  pt fazem implante?:
  pt onde fica a clínica e tem onde parar o carro?: Ipês & vagas

shop:
  es cuánto tarda en llegar a Guadalajara?: 2 a 4
  es tienen descafeinado?:
  es cómo preparo café en prensa francesa?:
  es precio del cuarto de kilo de chiapas: 189 & !640
  es manejan precios para cafeterías?: asesor
