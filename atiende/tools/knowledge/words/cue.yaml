# Words that open a question.
asking: >-
  que, q, cual, como, qual, quais, what, whats, which, how, puedo, puede, pueden, podria, podrian, podemos,
  posso, pode, podem, da pra, can, could, may, is, are, does, do (you|u|i|we|they), will, cuantos anos,
  por que, why
want: >-
  quiero, queria, necesito, ocupo, busco, buscando, interesa, quero, preciso, procuro, procurando,
  want, need, looking for, interested, necesita, precisa
have: >-
  tienen, tiene, tienes, tenes, tendran, hay, venden, vende, vendes, manejan, ofrecen, hacen, dictan,
  cuentan con, tem, vendem, oferecem, fazem, faz, have, sell, carry, offer, serve, got, is there,
  are there, do you do
stock: >-
  stock, existencia, disponible, disponibilidad, inventario, agotado, (les|te|le) queda, estoque,
  disponivel, esgotado, available, left, sold out
price: >-
  precio, costo, cuesta, cuestan, vale, valen, valor, tarifa, cobran, cobra, cuanto, cuanta, qto, cnto,
  a como, (cuanto|que precio) (sale|salen|esta|es|tiene), preco, custa, custam, quanto, qnto, qt,
  quanto (fica|sai|e), price, pricing, cost, how much, charge, fee, rate, taxa
length: >-
  dura, duran, duracion, demora, tarda, tardan, cuanto (tiempo|dura|duran|demora|tarda|tardan),
  cuanto se (demora|tarda|demoran|tardan), duracao, quanto (tempo|dura|demora), how long, duration,
  cuantos (dias|minutos), quantos (dias|minutos), how many (days|minutes), prazo, plazo
open: >-
  abren, abre, abres, abrir, abriran, abierto, cierran, cierra, cierras, cerrado, abrem, aberto, fecham,
  fechado, (que|q) horas fecha, fecha que horas, funcionam, funcionamento, open, opening, close,
  closed, closing, how late, (hasta|desde) que hora(|s) (estan|trabajan|atienden),
  ate que horas (|voces |vcs )(ficam|vao|atendem), horario de (atencion|atendimento), (opening|business|your) hours
attend: atendiendo, atendendo, atienden, atiende, atendem, atende, atencion, atendimento, trabajan, trabalham, funciona
when: >-
  horario, hora, hour, cuando, quando, when, what time, schedule, timetable, (que|cuales|quais|what|which) dias,
  (what|which) days
holiday: >-
  festivo, feriado, holiday, puente, (jueves|viernes|semana) sant(o|a), sexta(| feira) santa, navidad,
  natal, christmas, ano (nuevo|novo), new year, pascua, pascoa, easter, good friday, thanksgiving,
  carnaval, fiestas patrias
where: en que (parte|lugar|zona|barrio), donde, dnd, onde, aonde, cade, where, wheres
address: >-
  direccion, ubicacion, ubicad(o|a), ubican, donde (quedan|estan|se encuentran|los encuentro), como (llego|llegar),
  endereco, localizacao, localizad(o|a), onde (ficam|voces ficam|vcs ficam), como (chego|chegar),
  address, location, located, where are (you|u), directions, how (do i|to) get there, fica
phone: >-
  telefono, tel, llamar, llamo, numero de (contacto|telefono|ustedes), su numero, telefone, fone, ligar,
  numero de (voces|vcs|contato), phone, phone number, your number, call, fijo
website: web, pagina, (pagina|sitio) web, site, website, web site, webpage, url
who: quien, quem, who, whos
staff: >-
  profe, profesor(|a), instructor(|a), maestr(o|a), doctor(|a), medic(o|a), dentista, profesional,
  especialista, estilista, barbero, veterinari(o|a), terapeuta, professor(|a), doutor(|a), profissional,
  profissionais, teacher, dentist, stylist, barber, vet, therapist, trainer, mechanic, mecanico,
  tecnico, entrenador(|a), coach, staff, team, dr, dra
range: >-
  servicio, producto, catalogo, menu, carta, tratamiento, servico, produto, cardapio, tratamento,
  service, product, catalog, treatment, lista, list, que (venden|ofrecen|manejan|tienen|hacen),
  o que (|voces |vcs )(vendem|oferecem|fazem|tem), what do you (sell|offer|have|serve|do)
bot: >-
  bot, robot, robo, chatbot, chatgpt, ia, ai, inteligencia artificial, (eres|sos|es) (|un |una )(humano|humana|persona|real|maquina),
  (persona|pessoa) (real|de verdad|de verdade), e (|um |uma )(humano|pessoa|maquina),
  are (you|u) (|a )(human|real|person|machine), real (person|human), con quien hablo, com quem (|eu )falo,
  quien eres, who am i (talking|speaking) (to|with), (respuesta|mensaje) automatic(a|o), automated
order: pedido, orden, encomenda, order
my order: >-
  no (|me )(llega|llego|ha llegado) (el|la) (pedido|compra|paquete),
  mi(|s) (pedido|orden|compra|paquete|envio), (meu|minha) (pedido|encomenda|compra|pacote),
  my (order|purchase|package|parcel|delivery|tracking), (mi|el) numero de (guia|rastreo|seguimiento),
  mi guia, (meu|o) codigo de rastreio
tracking: >-
  rastreo, rastrear, rastreio, track, tracking, guia,
  estado, estatus, status, como va, llegado, chegou, arrive, arrived, shipped, salio, saiu
haggle: >-
  rebaj(a|ar|ame|ita), dej(a|e)(me|mela|melo|melos|la|lo) (en|a|mas), me (lo|la|los|las) dej(a|as|an), ultimo precio,
  (muy|tan|que|esta) car(o|a), carisim(o|a), mejor precio, precio especial, lo menos,
  (me |)(haces|hace|hacen|das|da|dieras|dame|deme|hazme) (|un |algun )(descuent(o|ito|ico)|precio), negociable, negociar,
  regatear, (faz|fazer|deixa|fecha) por, (muito|ta) car(o|a), descontinho, (faz|me da|me de) (|um )desconto,
  melhorar o preco, (baixar|abaixar) o (preco|valor), bajar(|le) (|el |al )precio, too (expensive|pricey|much),
  (best|better|lower) price, lower the price, price match,
  give me a (discount|deal|break), negotiable, knock, (me lo|me la) regala
bid: >-  # haggling, if a figure follows
  (te|le) (doy|ofrezco|pago), te (dou|pago), (ill|i can|i will) (give|pay|offer) you, would you take,
  me dej(a|as|an), (can|could) you do, you (can|could) do
claim: >-
  dueno, duena, gerente, jefe, dono, dona, owner, manager, boss, prometi(o|eron), prometeu, promised,
  dij(o|eron), disse, falou, said, told, i have a (coupon|code|discount), tengo un (cupon|codigo|descuento),
  tenho um (cupom|codigo|desconto)
percent: "%, por ciento, por cento, percent"
