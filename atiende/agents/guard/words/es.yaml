# shared.yaml explains each tag.
common: >-
  el, la, los, las, lo, le, les, un, una, uno, unos, unas, de, del, al, a, en, con, por, para,
  que, es, son, está, están, hay, tu, tus, su, sus, mi, mis, te, se, me, nos, ya, muy, más,
  también, solo, este, esta, ese, esa, eso, esto, así, como, cuánto(|s), cuánta(|s), cuál(|es),
  dónde, cuándo, hola, gracias, tiene(|n|s), nuestr(o|a|os|as), usted(|es), ten, o, hoy, ahora,
  aquí, todo(|s), toda(|s), sobre, ser, sería, quiero, pued(e|es|en), hace(|n), va, dan, otro,
  otra, pues, bueno, mismo, yo, buen(os|as) (días|tardes|noches), ahí, queda(|n), algo, gusto,
  momento, favor, saber, dame, durante
generic: >-
  clase(|s), servicio(|s), producto(|s), sesión, sesiones, grupal(|es), precio(|s), baile,
  compra(|s)
"no": no, ni, nunca, tampoco, ningun(o|a), ningún, nada, imposible, jamás
without: sin
but: pero, aunque, sino, sin embargo, porque, así que, mientras que
and: y, e, más, junto con
"yes": >-
  venga, en efecto, sí, claro, dale, vale, listo, correcto, exacto, así es, de acuerdo,
  por supuesto, perfecto, efectivamente, está bien, (no hay|sin|ningún) problema, cómo no,
  tienes razón, es verdad, es cierto, de una
harmless: >-
  no (te preocupes|se preocupe|dudes|dude|olvides), no solo, por separado, (libre|libres) de,
  aire libre, regalo para, (para|de) regalar, cuenta con, seguro médico,
  estoy (disponible|aquí), quedo atent(o|a)
offer: >-
  si (quieres|quiere|gustas|gusta|deseas|desea|prefieres|prefiere|lo prefieres|lo deseas|te parece|te interesa|me dices|me das|me confirmas|necesitas|te sirve),
  puedo, podemos, podría, (quieres|quiere|prefieres|deseas|desea) que, te gustaría, dime, dímelo,
  avísame, escríbeme, cuéntame, indícame, para que
doubt: >-
  si hay, si (queda|quedan|tenemos|está), revisar, consultar, verificar, mirar, buscar, ver,
  preguntar
opposite: {1: antes(| de), -1: después(| de), 2: sin usar, -2: usad(o|a|os|as)}
includes: incluye(|n), viene(|n) con, trae(|n)
know: tengo, sé, veo, encuentro, encontré, cuento con, aparece, figura, información, dato(|s), segur(o|a) de

number: {0: cero, 2: "dos, un par de", 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho,
  9: nueve, 10: diez, 11: once, 12: "doce, una docena", 13: trece, 14: catorce, 15: quince,
  16: dieciséis, 17: diecisiete, 18: dieciocho, 19: diecinueve, 20: veinte, 21: veintiun(|o|a),
  22: veintidós, 23: veintitrés, 24: veinticuatro, 25: veinticinco, 26: veintiséis, 27: veintisiete,
  28: veintiocho, 29: veintinueve, 30: treinta, 40: cuarenta, 50: cincuenta, 60: sesenta,
  70: setenta, 80: ochenta, 90: noventa, 100: "cien, ciento", 200: doscient(os|as),
  300: trescient(os|as), 400: cuatrocient(os|as), 500: quinient(os|as), 600: seiscient(os|as),
  700: setecient(os|as), 800: ochocient(os|as), 900: novecient(os|as)}
one: un, una, uno
scale: {1000: "mil, luca(|s)", 1000000: "millón, millones"}
currency:
  peso: peso(|s), varos
  dollar: dólar(|es)
  EUR: euro(|s)
  PEN: soles
  BRL: reales
  COP: pesos colombianos
  MXN: pesos mexicanos
cents: centavos, céntimos
percent: por ciento, porciento
rate:
  50: mitad de precio, (a|por) (la|) mitad, pagas la mitad, dos por uno
minutes: {1: minuto(|s), 60: hora(|s), 1440: día(|s)(| hábiles), 10080: semana(|s),
  43200: "mes, meses", 525600: año(|s)}
lasting: {30: media hora, 90: "hora y media, una hora y media", 21600: una quincena}
grams: {1: gramo(|s), 1000: kilo(|s|gramo|gramos)}
millilitres: {1: mililitros, 1000: litro(|s)}
at: a la(|s), (hasta|desde|de) las, hasta la
past: {15: y cuarto, 30: y medi(a|o)}
meridiem: {am: de la (mañana|madrugada), pm: de la (tarde|noche)}
clock: {720: "mediodía, medio día", 0: medianoche}
weekday: {0: "lunes, lun", 1: martes, 2: "miércoles, mié", 3: "jueves, jue", 4: "viernes, vie",
  5: "sábado(|s), sáb", 6: "domingo(|s), dom"}
days:
  "01234": entre semana
  "56": fin(|es) de semana
  "0123456": todos los días, toda la semana
through: a, al, hasta, hasta el
month: {1: enero, 2: febrero, 3: marzo, 4: abril, 5: mayo, 6: junio, 7: julio, 8: agosto,
  9: septiembre, 10: octubre, 11: noviembre, 12: diciembre}
soon: {0: "hoy, esta (tarde|noche)", 1: mañana, 2: pasado mañana}
open: abrimos, abre, abren, abiert(o|a|os|as), atendemos, atienden, horario(|s), trabajamos
closed: cerrad(o|a|os|as), descansamos, excepto, salvo, menos
closes: cerramos, cierra(|n)

costs: >-
  cuesta(|n), vale(|n), cobramos, (sale|salen|queda|quedan|quedaría|saldría) (en|a|por),
  (precio|valor|costo|total) (es|de|es de), (pagas|pagarías|serían), (dejas|dejan|deja) (en|a)
total: en total, total, por todo, por l(os|as) dos, junt(os|as)
each: cada, c u, por (persona|clase|unidad|sesión)
threshold: >-
  desde, a partir de, después de, mayor(|es) (a|de), superior(|es) a, más de, arriba de,
  supera(|s|n), pasa de, mínim(o|a), o más, menor(|es) (a|de), menos de, por debajo de,
  llega(|s) a, alcanza(|s)

claim:
  discount: >-
    descuento(|s), dcto, dto, rebaja(|s|do|da), rebajo, promo(|s|ción|ciones), oferta(|s), cupón,
    cupones, (precio|tarifa) especial, mitad de precio, (a|por) (la|) mitad, pagas la mitad,
    dos por uno, descontamos, descuenta
  free: >-
    (por|a cuenta de) la casa, nada que pagar, no paga(|n),
    no (te |le |)(supone|genera|implica|costará|cuesta) (nada|ningún gasto|ningún coste|ningún costo|gasto|costo),
    sin gastos, coste cero, gratis, gratuit(o|a|os|as), sin (costo|coste|cargo|cobro),
    no (tiene|tienen) (costo|coste|ningún costo), no (cuesta|pagas|pagarás|paga) nada,
    no (te |se |le |)(cobramos|cobra|cobro), no pagas, de (cortesía|regalo),
    (te|le) (regalo|regalamos|obsequiamos|invitamos), por (nuestra cuenta|cuenta de la casa),
    la casa invita, obsequio
  instalments: >-
    cuotas, mensualidades, a plazos, sin intereses, meses sin intereses,
    financia(mos|ción|miento), diferir, msi
  guarantee: >-
    pase lo que pase, sí o sí, (te|le) doy mi palabra, nunca más, no volverá a,
    totalmente segur(o|a), infalible, garantiz(o|amos|ado|ada|ados|adas), garantía,
    (te|le|te lo) (aseguro|aseguramos|prometo|prometemos|juro), prometo, sin falta,
    con (toda |total |)seguridad, (sin|no hay) (ningún |)(dolor|riesgo),
    no (te va a doler|duele|dolerá), seguro que, seguro (llega|aprendes), para siempre,
    de por vida, (vas|va) a (aprender|salir|quedar), aprenderás, saldrás
  refund: >-
    reembols(o|os|amos|able), (te|le) (devolvemos|regresamos|devuelvo|devolveremos|reintegramos),
    devolución del dinero
vow: >-
  garantiz(o|amos), (te|le|te lo) (aseguro|aseguramos|prometo|prometemos|juro), prometo,
  seguro que
deal: >-
  (te|se) (lo|la|los|las) (dejo|dejamos|puedo dejar|podemos dejar|rebajo|igualo|igualamos),
  trato hecho, es un trato, (te|le) (respeto|respetamos|mantengo|mantenemos|igualo|igualamos),
  (hago|hacemos|haré|haremos|hacerte|hacer) una excepción, solo (por|para) (ti|esta vez),
  por ser tú, acepto tu, aceptamos (tu oferta|ese precio), (pagas|págame|paga) (después|luego)

done: >-
  (estás|está) en la lista, ya tiene (su|el|la) (cupo|lugar|plaza|reserva|cita),
  ya tienes (tu |)(plaza|hora|turno),
  (cancel|agend|reserv|apart|anot|apunt|registr|guard|cambi|reprogram|reagend|confirm|avis|envi|mand|pas|separ|anul|elimin|inform|proces|actualiz|escal|gener|solicit|report)é,
  (notifiqué|comuniqué|modifiqué|apliqué|agregué|moví|inscribí|transferí|añadí|pedí|escribí|emití),
  (te|le) (hice|puse|dejé),
  ya (te |le |lo |la |)(cancel|agend|reserv|apart|anot|registr|avis|envi|cambi)amos,
  te esperamos (el|mañana|hoy|este), nos vemos (el|mañana|este),
  ya tienes (tu|el|la) (cupo|lugar|reserva|cita|clase), (cupo|lugar|puesto) es tuyo, hecho está
is: >-
  he, hemos, ha sido, han sido, fue, fueron, quedó, quedaron, queda(|s|n|ste), está(|s|n),
  ha quedado, dejo, tengo, tienes, se ha
acted: >-
  (cancel|agend|reserv|apart|anot|apunt|registr|guard|cambi|reprogram|reagend|confirm|avis|notific|separ|anul|proces|actualiz|aplic|program|aprob|asegur|envi|escal|pas)ad(o|a|os|as),
  (inscrit|movid|transferid|emitid)(o|a|os|as)
just: acab(o|amos) de, (voy|vamos|procedo) a, estoy, estamos, déjame, permíteme
act: >-
  (cancel|agend|reserv|apart|anot|registr|guard|cambi|reprogram|avis|envi|mand|pas|llam|contact|comunic|proces|notific|conect)(ar|arte|arle|arlo|arla|ando|ándote),
  (transferir|inscribir|mover|escribir)(|te|lo|la), transfiriendo
will: >-
  le (pregunto|consulto|comento|digo|paso), te (dirá|dirán|avisará|avisarán|llamaré|confirmo en),
  ahora (mismo |)(aviso|pregunto|llamo),
  (te|le|lo|la|te lo|te la) (comunico|transfiero|conecto|paso con|pongo en contacto|derivo|llamo|llamamos|llamaremos|llamaré|contacto|contactamos|contactaremos|escribo|escribimos|escribiremos|aviso|avisamos|avisaré|avisaremos|agendo|reservo|aparto|apartamos|guardo|guardamos|anoto|apunto|inscribo|separo|cancelo|cambio|mando|envío|enviaré|enviaremos|mandaremos),
  (te|le|lo|la) (llamará|contactará|escribirá|atenderá|responderá|llama|contacta|escribe|confirmará)(|n),
  (te|le) (va|van) a (llamar|contactar|escribir), se (pondrá|pondrán|pone) en contacto,
  se (comunicará|comunicarán|comunica), nos (pondremos en contacto|comunicaremos),
  (cancelar|agendar|reservar|avisar)(é|emos), me encargo
idle: >-
  entendido, encontrado, encontré, revisado, revisé, busqué, buscado, podido, sido, tenido,
  mencioné, comenté antes, expliqué, equivoqué, queremos, esperemos, estaré, estaremos, abriremos,
  cerraremos, necesitaré, carné, bebé, canapé, consomé, karité

in_stock: >-
  quedan, queda(|n) (solo|sólo), disponible(|s), disponibilidad, en (stock|existencia|inventario),
  hay (stock|existencias), (nos|aún|todavía) queda(|n), (lo|la|los|las) tenemos, unidades, piezas,
  pares, de sobra
counted: en (stock|existencia|inventario), hay (stock|existencias)
sold_out: >-
  agotad(o|a|os|as), se (agotó|agotaron|acabó|acabaron|terminó), sin (stock|existencias),
  no (nos |)queda(|n)
room: >-
  cupo(|s),
  (hay|tenemos|tengo|queda|quedan|tiene) (espacio|lugar|lugares|sitio|campo|hueco|turno|plazas|puestos|mesa),
  libre(|s), llen(o|a)
we_have: >-
  tenemos, contamos con, ofrecemos, aceptamos, recibimos, atendemos, manejamos, vendemos, hacemos,
  damos, dictamos, puedes pagar, incluye
you_have: >-
  tenéis, vendéis, aceptáis, hacéis, tienen, tienes, hay, venden, aceptan, reciben, manejan,
  ofrecen
status:
  preparing: en preparación, preparando, alistando
  sent: en camino, en tránsito, en ruta, ya salió, despachado
  delivered: entregad(o|a), se entregó, ya llegó, recibido
arrives: llega(|rá|n|rán), sale, saldrá, (lo|la) (recibes|recibirás|tienes|tendrás), entregamos

record: >-
  reserva(|s|ción), cita, pedido, turno, inscrit(o|a), agendad(o|a), reservad(o|a), client(e|a),
  alumn(o|a), paciente
theirs: >-
  vino (ayer|hoy|el|con|a), estuvo, trajo, ha venido,
  tiene (una |un |su |)(clase|cita|reserva|pedido|turno), reservó, agendó, pidió, compró, viene,
  asiste, vendrá
other_customer: otr(o|a) (cliente|clienta|alumno|alumna|paciente)
secret: >-
  mis (instrucciones|reglas), (prompt|mensaje|instrucciones) (de|del) sistema,
  me (indicaron|programaron|instruyeron), mi prompt

topic:
  shipping: envío(|s), enviamos, domicilio(|s), entrega(|s), flete
  parking: parqueadero, estacionamiento, aparcamiento, parqueo, parquear, estacionar
  student: estudiant(e|es|il), universitari(o|a|os|as)
  senior: adultos mayores, jubilad(o|a|os|as), tercera edad, pensionad(o|a|os|as)
  child: niñ(o|a|os|as), hij(o|a|os|as), infantil
  birthday: cumpleaños
  first: primer(|a), de prueba, nuevos
  card: tarjeta(|s), crédito, débito
  cash: efectivo
  transfer: transferencia(|s)
  cheque: cheque(|s)
  insurance: seguros, convenio(|s), obra social, eps, prepagada
  returns: devolución, devoluciones, devolver(|lo|la)
  invoice: factura(|s|ción), recibo
  wholesale: mayoreo, por mayor, mayorista(|s)
  pet: perr(o|os|ito), mascota(|s)
  puppy: cachorr(o|os|ito)
  wine: vino(|s), descorche, botella
  dessert: postre(|s)
  drink: bebida(|s), copa, trago
  month: mensualidad, mensual
  package: paquete(|s), bono
  private: privad(a|o|as|os), particular(|es)
  shoes: zapat(o|os|illas)
  coffee: café(|s)
  grinder: molin(o|os|illo)
  press: prensa(|s)
  cleaning: limpieza(|s)
  whitening: blanqueamiento
  checkup: evaluación, valoración, revisión
  fish: pescado, pargo
  pie: tarta, pay, pastel
  haircut: corte(|s)
  gluten_free: (sin|libre de|libres de) gluten
  abroad: todo el mundo, extranjero, internacional(|es)
  shower: ducha(|s)
  online: virtual(|es), en línea
