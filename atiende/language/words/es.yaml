# Spanish. The format is explained in shared.yaml.

short_for:
  que: q, k, ke, qe
  qué tal: qtal
  para: pa, p, pra
  por: x
  porque: xq, pq, porq, xk
  de: d
  también: tb, tmb, tbn, tmbn, tbien
  mañana: mñn, mñna, mñana, maña, mna, mñ, mnn, manan, mañn
  buenas: bnas, wenas
  buenos: bnos, wenos
  bueno: bno, weno
  hola: ola, holi, holis, hla
  gracias: grax, grs, grcs, graciasx, grasias, grx, gcs, gcias
  quiero: kiero, qiero, qro, kero
  cuánto: qto, cnto, kuanto
  cuándo: cdo, cndo
  dónde: dnd, dnde
  estoy: toy, stoy
  está: ta
  hoy: oy
  voy: boy
  hacer: aser, acer
  jueves: jvs, juevs
  viernes: vrns, viern
  sábado: sbd, sabdo
  semana: sem
  mensajes: msj, msjs, msgs, mjs
  bien: bn
  pues: ps, pz, pos, pss
  después: dsp, dps, desp
  entonces: tons, entons
  tengo: tngo
  puedo: pdo
  quería: keria, qria
  nada: nd

# Answers. `yes` is the word itself; `agree` is as clear but also has other uses; `ok` is a yes
# only to a read-back.
"yes": >-
  sí, sip, sep, sipi, sisi, sisas, simón, sí (puedo|se puede|claro),
  (claro|obvio|por supuesto) que sí, sipo, sipis, sipirili, sipiri, simona,
  sí (señor|señora|señorita), obvi, sehh
agree: >-
  dale, de una(| vez), hágale(| pues), claro, correcto, (|es )exacto, exactamente, perfecto, así es,
  eso(| es| mismo), es(a|e) mism(a|o), de acuerdo, por supuesto, cómo no, obvio, desde luego,
  adelante, (|me )parece (bien|perfecto|genial), me parece,
  (está|estaría|queda|así está) (|muy )(bien|perfecto|genial|ok),
  me (sirve|va bien|viene bien|queda bien|funciona|conviene|late|acomoda|va|viene genial), acepto,
  sale y vale, órale, va que va, ándale, afirmativo, hecho, trato hecho, (lo|la) (quiero|tomo),
  hazlo, todo (correcto|en orden), de acuerdísimo, con gusto, me encantaría, ya está, quedamos así,
  así quedamos, datos (están bien|son correctos), genial, excelente, bárbaro, buenísimo, estupendo,
  perfe, al tiro, de diez, de fijo, ujum, es(e|a) mer(o|a), me (lo|la) quedo, de pelos, (todo|está) (joya|chido|bacano|padre|guay|chévere|bárbaro),
  chido, bacano, guay, fino, pura vida, tuanis, cabal, al pelo, de perlas, de maravilla, fantástico,
  maravilloso, perfectísimo, perfectirijillo, tal cual, así mero, eso mero, efectivamente,
  en efecto, clarín, sin duda, ya (estás|quedó|dijo|vas),
  (métele|mándale|échale|hagámosle|hagámoslo|démosle|dele|ándele|órales), proced(e|a|amos),
  (|de )conforme,
  me (cuadra|encaja|va perfecto|queda perfecto|viene perfecto|va genial|queda genial|gusta|encanta),
  (suena|se ve) (bien|genial|perfecto), así (está|queda) (bueno|súper), está (bueno|súper), arre,
  (oki|okey|oky) (doki|dokey|doky), a huevo, de fábula, de cine, ya rugiste, así (nomás|mismo),
  la raja
ok: >-
  listo, bueno, vale, (|muy )bien, ya, va, sale, venga, genial, excelente, bárbaro, joya, buenísimo,
  chévere, bacán, estupendo, fenomenal, entendido, entiendo, ajá, ya veo, de lujo, regio, vamos,
  (no hay|sin) problema, qué (bien|bueno|chévere|genial), normal, listico, listones, okidoki,
  padrísimo, copado, piola, mostro, bravazo, macanudo, tabien, sobres, cámara
confirm: >-
  confirm(o|ado|ada|ar|a|amos|e|ame|ala|alo|arla|arlo|en|as),
  confirm(o|amos|adas|ados) (las dos|los dos|ambas|ambos|todas)
"no": >-
  no, nel, negativo, para nada, (claro|mejor|creo|ahora|todavía|aún|así) (|que )no, ni loc(o|a),
  incorrecto, ningun(o|a), está mal, ni hablar, nones, nanai, nopi,
  ni (de broma|de coña|en pedo|a palos)
"not": no, tampoco
negation: nunca, jamás
maybe: >-
  tal vez, talvez, quizá(|s), a lo mejor, capaz, de pronto, creo(| que), supongo, puede que,
  igual y, depende, probablemente, puede ser que, estoy bien, ya veremos, ojalá, en principio, casi,
  posiblemente, tentativ(o|amente), quién sabe, broma
hesitate: >-
  (|aún |todavía )no (|lo )sé, no estoy segur(o|a),
  (déjame|déjeme|deja|dejame que) (ver|pensar|pensarlo|mirar|revisar|checar|consultar|confirmar|preguntar|veo|checo|reviso),
  espera(|me|te), espere(|me), un (momento|momentito|segundo|segundito|minuto|toque),
  (lo|me lo) (pienso|voy a pensar|consulto|miro), (voy a|tengo que) (pensarlo|consultarlo|mirarlo),
  (te|le|les) (aviso|confirmo (luego|después|más tarde|mañana)|cuento luego),
  (luego|después|ya|ahorita|ahora|mañana|más tarde) (te|le|les) (aviso|digo|confirmo|escribo|cuento),
  ni idea, aguanta, (lo|deja|déjame|déjame lo) (checo|reviso|veo|platico|hablo|consulto),
  (tengo que|voy a|debo) (checar|revisar|consultar|preguntar),
  dame (chance|un rato|un momento|un segundo),
  (al rato|en un rato) (te|le|les) (aviso|digo|confirmo)
drop: >-
  (déja|deja|déje)(lo|la) (así|como está|igual), déjalo, (olvída|olvíde)(lo|la),
  (mejor )(nada|déjalo|déjala), ya no, así déja(lo|la), (mantén|manten)(la|lo|ga),
  (la|lo) (mantengo|dejo así|dejo como está), no importa, me arrepentí, en otra ocasión,
  no me interesa, dejemos así,
  (|ya )no (me|nos) interesa, ya no, (olvída|olvíde)(lo|la), me arrepentí,
  (|ya )(reservé|agendé|conseguí|encontré|resolví|fui|voy a ir|iré) (|cita |turno |hora |cupo )(en|a|por|con) (otro lado|otra parte|otro lugar|otro sitio),
  ya (lo resolví|conseguí|encontré otro)
more: >-
  otr(o|a|os|as) (hora|horas|horario|horarios|día|días|fecha|fechas|opción|opciones),
  más (opciones|horarios|horas|días|fechas),
  (algo |)más (tarde|temprano|tardecito|pronto|adelante), ver más,
  ningun(o|a) (me sirve|me queda|me va|me viene bien|de es(o|a)s), qué más,
  (muy|demasiado) (tarde|temprano|pronto)

greeting: >-
  hola, buenas, buen(os|as) (días|tardes|noches), buen día, buena (tarde|noche), buenos,
  qué (tal|onda|hubo), quiubo, saludos, aló,
  cómo (estás|está|están|andas|andan|te va|le va|les va), (|necesito )ayuda
thanks: >-
  (|muchas |mil |muchísimas )gracias, (te|le|les|se lo|te lo) agradezco, muy amable(|s),
  agradecid(o|a), chao, chau, adiós, hasta (luego|pronto|mañana|entonces), nos vemos,
  (feliz|lindo|linda|bonito|bonita) (día|tarde|noche), eso (es|era|sería) todo, nada más,
  bendiciones, igualmente, gracias por (todo|(la|tu|su) (ayuda|atención|información|info)),
  un (saludo|abrazo), gracias (mil|totales), se agradece, mil de gracias, besos, cuídate, cuídese,
  (te|los|les) veo
# Announces a message still to come.
preface: >-
  (|tengo )una (cosita|cosa|pregunta|preguntita|duda|consultita), un favor, oye, oiga(|n),
  disculp(a|e|en), mira, mire, te cuento

# Requests. A `weak` verb counts only with our object or a time; a `command` has its pronoun attached.
book: >-
  (agend|reserv|apart|apunt|anot)(ar|a|as|e|es|en|an|o|amos)(|me|nos|la|lo|le|mela|melo),
  reservación, inscrib(ir|e|es|en|an|a|o)(|me|nos|la|lo), program(ar|a|as|e|en|ame|arme),
  (sacar|pedir|coger|solicitar|tomar|hacer|concertar|separar) (|un |una )(cita|turno|hora|reserva|reservación|cupo),
  sep(ár|ar)(ame|eme|arme|ar|as|a), (guárda|guarda|pon|pón)(me|nos), me (pones|pone|guardas|guarda),
  (agend|reserv|apart|apunt|anot)(arías|aría|arían|áis|éis|ad|adme|ás)(|me),
  (agend|reserv|apart|apunt|anot)(ar|a|e|en)(mel|nosl)(a|o),
  (sacar|saco|sacás|pillar|agarrar|conseguir|gestionar) (|un |una )(cita|turno|turnito|hora|horita),
  me (ponen|ponéis|metes|meten|haces un hueco|hacen un espacio), haz(|me) un hueco
cancel: >-
  (cancel|anul)(ar|a|as|e|es|en|an|o|amos)(|me|nos|la|lo|las|los|mela|melo), cancelación,
  (des)(agendar|apuntar|anotar)(|me), (elimin|borr|quit|liber|suspend)(ar|a|e|er)(|me|la|lo),
  dar de baja, (sácame|bájame) de, (cancel|anul)(arías|aría|arían|áis|éis|ad|adme),
  desapúnta(me|nos), (desagend|desapunt|desanot)(a|as|e|en)(|me|la|lo),
  (elimin|borr|quit)(a|e|en)(mela|melo),
  (deja|déjalo|déjala|dejar|dejarlo|dejarla|dejen|deje) sin efecto,
  (dalo|dala|dar|darla|darlo) por cancelad(o|a), (echar|echa) para atrás
move: >-
  (reagend|reprogram|aplaz|posterg|adelant|atras|retras|modific|cambi|pas)(ar|a|as|e|es|en|an|o|amos)(|me|nos|la|lo|mela|melo),
  (mov|corr|pospon|recorr)(er|emos)(|me|la|lo), muev(e|es|a|as|an|o)(|me|la|lo|mela),
  corr(e|es)(|me|la), (la|lo) (pasas|pasa|pasamos|cambias|cambiamos|puedo pasar|puedes pasar),
  (lo|la) (dejamos|dejas|podemos dejar) para, dejarl(o|a) para,
  (recórr|córr|muév)(e|a|an)(me|la|lo|mela|melo), (mov|corr|recorr|pospon)(er|é)(mela|melo),
  recorr(e|es|en), (mov|corr)(és|éis|erías|ería), posp(ón|ones|onga)(|la|lo),
  (cambi|pas|reagend|reprogram|aplaz)(arías|aría|arían|áis|éis|adme), traslad(ar|a|as|e)(|me|la|lo),
  (lo|la) (puedes|puede|pueden|podrías|podría|podés|podrían) (dejar|poner) para,
  (déja|déje|pón|pon)(mela|melo) para, (lo|la) (pones|ponen|ponemos|dejan) para
weak: >-
  (pas|adelant|atras|retras|elimin|borr|quit|liber|suspend)(ar|a|as|e|es|en|an|o|amos|er)(|me|nos),
  corr(er|e|es|emos), cambio, programa, sepa(ra|ras|rar), ponme, ponnos,
  me (pones|pone|guardas|guarda), dar de baja, cancelación, (sácame|bájame) de,
  me (ponen|ponéis|metes|meten)
command: >-
  (agend|reserv|apart|apunt|anot|cancel|anul|cambi|pas)(a|e)(me|nos|la|lo|mela|melo),
  muéve(la|lo|me), (recórr|córr|muév)(e|a|an)(la|lo|mela|melo)
want: >-
  quiero, quisiera(|mos), quería(|mos), querría, queremos, necesit(o|amos|aba|aría), ocupo, deseo,
  (me|nos) (gustaría|interesa|urge),
  me (regala|regalas|regalan|da|das|dan|puede dar|puedes dar|pueden dar|haces|hacen), dame, deme,
  busco, estoy buscando, prefiero, preciso, quiere, necesita, me (atiende|atienden|atiendes)
unwanted: (|ya )no (|la |lo )(quiero|necesito|deseo|queremos|voy a necesitar)
visit: >-
  ir, venir, asistir, pasarme, llevar(|lo|la), atenderme, hacerme, que me (atiendan|vean), llegar
absent: >-
  (|ya )no (puedo|podré|podemos|podremos|voy a poder|vamos a poder|voy a|vamos a|alcanzo a|voy a alcanzar a|puede|va a poder) (ir|asistir|llegar|venir|acudir),
  (|ya )no (voy|vamos) a (poder|alcanzar),
  (|ya )no (voy|iré|iremos|vamos|podré|llego|alcanzo|asistiré), voy a faltar,
  (|ya )no (podría|podríamos|alcanzo a|me da tiempo (de|a)|me da para|me será posible|me va a ser posible|llego a|creo poder|creo que pueda|va a|podrá) (ir|asistir|llegar|venir),
  me (es|será|va a ser) imposible (ir|asistir|llegar), (|ya )no me da (|el )tiempo,
  (tendré|tengo) que faltar
cannot: >-
  no (puedo|podemos|podría|puede ser),
  no me (sirve|sirven|queda|queda bien|va|va bien|viene bien|funciona|conviene|acomoda|da),
  imposible, (estoy|ando) ocupad(o|a), me queda mal, se me complica,
  no me (cuadra|encaja|late|va a dar|es posible),
  me (va|viene|queda) (fatal|pésimo|difícil|complicado), lo tengo (difícil|complicado)
late: >-
  (voy|vamos|llego|llegaré|llegamos|llegaremos|llegar|ando|estoy llegando) (|un poco |un poquito |algo |más )(tarde|retrasad(o|a)|atrasad(o|a)|demorad(o|a)),
  minut(os|icos|itos) tarde, min tarde, me (demoro|retraso|atraso|retrasé|atrasé|demoré),
  se me hizo tarde, (voy|estoy) en camino, con retraso, me voy a (demorar|retrasar|atrasar|tardar),
  estoy (atrasad|retrasad|demorad)(o|a), (llego|llegamos|estoy ahí) en,
  (voy|vengo|ando|estoy) (|medio |algo |un poco )(retrasad|atrasad|demorad)(o|a|ito|ita),
  (atorad|atascad|atrapad|varad)(o|a) en (el|un) (tráfico|trancón|taco|atasco),
  (voy|llego) tardecito, ya voy (llegando|para allá), voy a llegar (|un poco )tarde
status: >-
  (ahí|allí|allá) (estaré|estaremos|estoy|nos vemos), asistiré, confirmo (|mi )asistencia,
  mis (citas|reservas|clases|turnos|reservaciones), qué (tengo|tenía) (agendado|reservado),
  (quedó|está|sigue) (agendad|reservad|confirmad)(a|o), sigue en pie, cuándo me toca,
  estoy (agendad|anotad|inscrit|apuntad)(o|a), cuent(a|e|en) conmigo,
  (estaré|estaremos) (ahí|allí|allá),
  (sí|claro que|claro que sí) (iré|iremos|asisto|voy a ir|vamos a ir|voy a asistir),
  (ahí|allí|allá) (estamos|te veo|los veo|llego), voy a estar (ahí|allí|allá),
  (qué|cuáles|cuántas|cuántos) (reservas|citas|clases|turnos|reservaciones) (tengo|tenemos)
every: todas, todos, todo, ambas, ambos
another: otr(a|o), también, además

# Nouns. A `booking` is any appointment; `free` asks what is open; `foreign` is not ours to book.
booking: >-
  cita(|s), turno(|s), reserva(|s|ción|ciones), clase(|s), sesión, sesiones, consulta(|s), mesa,
  servicio, visita, lección, una hora, hora (para|con), mi hora, reunión, reuniones, cupo(|s),
  (tengo|tenía) hora, mis (citas|reservas|clases|turnos|reservaciones), horita, turnito, citica,
  citita
free: >-
  disponib(le|les|ilidad), libre(|s), hueco(|s), huequito, espacio(|s), lugar, campo, sitio,
  horarios, qué (horas|días), agenda (abierta|disponible),
  (hay|tiene|tienen|tienes|tenés|queda|quedan) (cupo|cupos|horario|hora|agenda|plaza|plazas),
  lo (antes|más pronto) posible, cuanto antes, lo más pronto, más próxim(o|a), chance, campito,
  espacito, se (libera|libere|desocupa|desocupe|abra)(|n),
  (sale|salga|surge|surja|aparece|haya) (|un |algún )(cupo|hueco|lugar|espacio|turno|algo),
  (queda|quede) (|algo |uno |una )libre
anyone: >-
  (quien|el que|la que|cualquiera que|lo que) sea,
  (profe|profesor|doctor|doctora|barbero|estilista|persona) que sea,
  cualquier (profe|profesor|profesora|persona|doctor|doctora|barbero|estilista), con cualquiera,
  me da igual (|con )quién, con quien (esté|haya)
anything: algo, nada, para
foreign: >-
  vuelo(|s), avión, tren(|es), billete(|s), boleto(|s), pasaje(|s), alarma(|s), despertador,
  recordatorio, temporizador, canción, canciones, chiste(|s), clima, noticias, película(|s), tarea,
  receta de, luces, volumen, capital de, poema, horóscopo, recuérdame, despiértame,
  correo electrónico, lista de (la compra|reproducción)
kin: >-
  hij(o|a|os|as|ito|ita), mamá, papá, madre, padre, espos(o|a), marido, mujer, novi(o|a), pareja,
  herman(o|a), abuel(o|a), amig(o|a), sobrin(o|a), niet(o|a), tí(o|a), prim(o|a), suegr(o|a),
  niñ(o|a), nen(e|a), bebé, perr(o|a|ito|ita), gat(o|a|ito|ita), mascota
title: doctor(|a), doc, profe(|sor|sora), maestr(o|a), señor(|a|ita), sr(|a|ta), don, doña, lic
name: domingo, abril, julio
my_name: me llamo, mi nombre es, a nombre de, soy, se llama

# Questions. `ask` and `inquiry` make one anywhere; `what` only at the start of a clause.
ask: >-
  cuánt(o|a|os|as)(| vale| valen| sale| salen), a cómo, dónde, qué (precio|valor|costo),
  por qué razón, qué pasa si,
  (hay que|necesito|se necesita|es necesario) (reservar antes|cita previa)
what: >-
  qué, cuál(|es), cómo, quién(|es), por qué,
  cómo se
what_time: a qué hora(|s), qué (hora|día|fecha), cuándo
have: >-
  hay, habrá, tiene(|n|s), tenés, tenéis, tendr(á|án|ás|ía|ían|ías), queda(|n), manejan, venden,
  hacen, ofrecen, dan, cuentan con
have_one: tengo, tenía, tenemos, teníamos, agendé, reservé para, (tengo|tenía) hora
know: >-
  saber, preguntar, consultar, averiguar, ver, sabe(|s), dime, decirme,
  me (dices|dice|recuerdas|recuerda), revisar, verificar, olvidé
inquiry: >-
  precio(|s), cuesta(|n), costo(|s), coste, valor, valen, tarifa(|s), cobra(|n|s), descuento(|s),
  promo(|s|ción|ciones), oferta(|s), rebaja, car(o|a|ísimo|ísima), barat(o|a), gratis,
  (déje|déja)mel(a|o) en, tengo una consulta sobre, dirección, ubicación, ubicad(os|as),
  cómo lleg(o|ar), abre(|n|s), abrís, abiert(o|a|os), cierra(|n|s), cerráis, trabajan,
  horario(|s) de (atención|apertura), (el|su|qué) horario (tienen|manejan|es),
  cuál es (el|su) horario, sus horarios, parqueadero, estacionamiento, aparcamiento, parking,
  envío(|s), envían, domicilio(|s), factura(|s|n|r), garantía, acepta(|n|s), recibe(n), incluye(|n),
  dura(|n|ción), requisitos, información, info, informes, catálogo, menú, carta, política(|s),
  multa, penalidad, teléfono, comprar, mensualidad, paquete(|s), obra social,
  (eres|sos|es) (|un |una )(humano|persona|persona real|real|máquina), atiende(|n|s), trabaja,
  entrega(|n|s), recibo, convenio(|s), gratuit(o|a), valores, ubicad(o|a), requisito, se abre(|n)
payment: >-
  pag(ar|o|os|a|ué|arla|arlo), efectivo, tarjeta(|s), transferencia, crédito, débito, cuotas,
  datáfono, consignación, abono, saldo, anticipo, seña
order: pedido(|s), mi (orden|compra|paquete), guía, rastreo, suscripción, membresía

# Alarms.
emergency: >-
  emergencia(|s), una urgencia, auxilio, socorro, ambulancia, sangr(ando|a mucho|ado), mucha sangre,
  hemorragia, no (|puede |puedo )respira(|r), se (desmayó|ahoga|está ahogando|está muriendo),
  me desmayé, inconsciente, convulsi(ón|ones|onando|ona), infarto, (mucho|muchísimo) dolor,
  dolor (|muy )(fuerte|insoportable|intenso|horrible|terrible), dolor (en el|de) pecho,
  (me|le) duele (mucho|muchísimo|demasiado|horrible|el pecho), no aguanto (el|del) dolor,
  (envenen|intoxic|atropell)(ado|ada|ó|aron), veneno, reacción alérgica, incendio,
  me (lesioné|fracturé|quemé), suicid(io|arme), quiero morir(|me), vomit(a|ando|ó) sangre,
  (me|le) cuesta (|mucho )respirar, (me|le) falta (|el )aire, dificultad para respirar,
  me (ahogo|estoy ahogando|asfixio), (se está|me estoy) (asfixiando|desangrando|desmayando),
  (hinchando|hinchó|cerrando|cerró) (la|toda la) (cara|garganta|lengua), desmayad(o|a),
  no reacciona, no despierta, perdió el conocimiento, no para de sangrar, sobredosis,
  ataque (al corazón|cardíaco|epiléptico), derrame cerebral, quemadura(|s) grave(|s)
complaint: >-
  queja(|rme), reclam(o|ación|ar), pésim(o|a), (mal|horrible|terrible) servicio,
  mala (atención|experiencia), falta de respeto, estafa(|dores|ron), inaceptable, el colmo,
  (estoy|estamos) (|muy )(molest|enojad|furios|indignad|decepcionad|inconform|enfadad)(o|a|e|os|as),
  mi (dinero|plata) de (vuelta|regreso), (devuelvan|devuélvanme|regresen) (mi|el|la) (dinero|plata),
  llegó (|todo |toda )(rot|dañad|abiert|incomplet|equivocad)(o|a),
  me cobraron (de más|doble|dos veces), me (trataron|atendieron) (|muy )mal,
  nadie me (atendió|responde|contesta), groser(o|a|os), denunci(a|ar),
  me dejaron (plantad(o|a)|esperando), profeco, una vergüenza
refund: reembolso, devolución, reintegro
human: >-
  (no quiero|estoy harto de) (|hablar con )(|un |una |el )(robot|bot|máquina),
  persona (real|de verdad), ser humano, atención al cliente, servicio al cliente,
  llám(enme|ame|eme), me (pueden|puede|puedes) llamar, que me llame(|n),
  me atienda (alguien|una persona), hay alguien(| ahí), alguien (que )me (atienda|ayude)
talk: >-
  (hablar|hablo|comunicar|comunicarme|comunícame|comuníqueme|comunicas|comunica|pásame|páseme|pasarme|pasas|pasa|contactar|chatear|platicar) (con|a un|a una)
staff: >-
  asesor(|a), agente, humano, operador(|a), encargad(o|a), recepcionista, recepción, gerente,
  dueñ(o|a), administrador(|a), supervisor(|a), secretaria, ejecutiv(o|a)
someone: alguien
opt_out: >-
  (|ya )no (quiero|deseo) (|recibir )(|más )(mensajes|publicidad|promociones|notificaciones|recordatorios),
  no más mensajes,
  (sáquenme|bórrenme|elimínenme|quítenme|sácame|bórrame) de (su|tu|sus) (lista|listas|base),
  (borren|eliminen|borra) mi número,
  (|ya )no (me|nos) (escriba|envíe|mande|contacte|moleste)(|n|s|is) más,
  (|ya )no me (escriba|contacte|moleste)(n|s|is), ya no me (escriba|contacte|moleste),
  (|ya )no me (envíe|mande)(|n|s|is) (|más |estos |tantos |sus )(mensajes|publicidad|recordatorios|promociones|nada|whatsapps|spam),
  (|ya )no (quiero|deseo) que me (escriba|contacte|moleste)(|n|s|is),
  (|ya )no (quiero|deseo) que me (envíe|mande)(|n|s|is) (|más )(mensajes|publicidad|nada),
  (deja|deje|dejen|dejad|para|pare|paren|parad|dejar) de (escribir|enviar|mandar|molestar|contactar)(|me),
  (darme|dame|denme|deme|dadme|me dan|me das|me den|me doy) de baja,
  no me (vuelvan|vuelvas|vuelva|volváis) a (escribir|contactar|molestar),
  no (vuelvan|vuelvas|vuelva|volváis) a (escribir|contactar|molestar)me,
  basta de (mensajes|spam|publicidad), (déjenme|déjame|dejadme) en paz,
  desuscr(ibirme|íbeme|íbanme), (borrad|quiten|saquen|elimina|quita) mi número,
  (|ya )no (|quiero que )me (esté|siga)(|n|s|is) (escribiendo|molestando|contactando),
  (|ya )no (|quiero que )me (esté|siga)(|n|s|is) (mandando|enviando) (|más |estos |tantos )(mensajes|publicidad|promociones|cosas|esto|nada),
  (|ya )no quiero (seguir recibiendo|que me vuelvan a escribir)
opt_in: >-
  quiero (|volver a )recibir (|los |sus )(mensajes|recordatorios|notificaciones),
  (pueden|puedes) volver a escribirme, (darme|dame) de alta

# Counting.
number:
  0: cero
  1: un, uno, una
  2: dos
  3: tres
  4: cuatro
  5: cinco
  6: seis
  7: siete
  8: ocho
  9: nueve
  10: diez
  11: once
  12: doce
  13: trece
  14: catorce
  15: quince
  16: dieciséis
  17: diecisiete
  18: dieciocho
  19: diecinueve
  20: veinte
  21: veinti(uno|ún|una)
  22: veintidós
  23: veintitrés
  24: veinticuatro
  25: veinticinco
  26: veintiséis
  27: veintisiete
  28: veintiocho
  29: veintinueve
  30: treinta
  40: cuarenta
  50: cincuenta
tens: treinta, cuarenta, cincuenta
ordinal:
  1: primer(|o|a)
  2: segund(o|a)
  3: tercer(|o|a)
  4: cuart(o|a)
  5: quint(o|a)
  6: sext(o|a)
  -1: últim(o|a)
option: opción, número, alternativa
occasion: vez, veces
people: >-
  persona(|s), pers, pax, adult(o|os), niños, niño, comensales, cupo(|s), lugares, puestos, plazas,
  invitados, alumnos, puesto, invitado, alumno
we_are: somos, seremos, seríamos, vamos, vamos a ser, iremos, grupo de, mesa de
seats: {1: "solo yo, yo sol(o|a), voy sol(o|a), (solo|solamente) voy yo", 2: "una pareja"}
currency: pesos, euros, dólares, soles, mil, lucas, k
measure: años, año, añitos, kilos, kilo, gramos, por ciento, cuadras
reference: calle, carrera, cra, avenida, talla, piso, cédula, cel, celular

# Days.
weekday:
  0: lunes, lun
  1: martes
  2: miércoles, mié, mier, mierc
  3: jueves, jue, juev
  4: viernes, vie, vier
  5: sábado(|s), sáb
  6: domingo(|s), dom
month:
  1: enero, ene
  2: febrero, feb
  3: marzo, mar
  4: abril, abr
  5: mayo, may
  6: junio, jun
  7: julio, jul
  8: agosto, ago
  9: septiembre, setiembre, sept
  10: octubre, oct
  11: noviembre, nov
  12: diciembre, dic
days_ahead: {0: "hoy, hoy mismo", 1: mañana, 2: "pasado mañana, pasadomañana"}
tomorrow_or_morning: mañana
days_later: {1: "día (siguiente|después)"}
months_ahead: {0: "este mes, (|el )mes en curso", 1: "(próximo|otro|siguiente) mes, mes (que viene|próximo|que entra|entrante|siguiente)"}
# First and last weekday, Monday being 0.
week: {0-6: semana, 5-6: "fin de semana, finde", 0-4: entre semana}
this: este, esta
next: próxim(o|a), próx, que viene, que entra, entrante, siguiente, otr(a|o), de arriba
day: día
yesterday: ayer, anoche, antier, anteayer, antes de ayer, el otro día
ago: hace
gone: pasad(o|a)
within: en, dentro de
from_now: después, más tarde
unit: {1: "minuto(|s), minuticos", 60: hora(|s), 1440: día(|s), 10080: semana(|s), 43200: "mes, meses"}
lasting: de, por, durante, dura

# Hours.
at: a las, a la, alas, las, la, (para|sobre|hacia|tipo|por|como a|a eso de) (las|la), tipo, a eso de
toward: a las, a la, alas
oclock: hora(|s), en punto
minute: minuto(|s)
noon: {12: "mediodía, medio día", 0: "medianoche, media noche"}
fraction: {15: cuarto, 30: media}
minus: menos
before_hour: para las, para la
part:
  0-12: >-
    antes del mediodía, (por la|en la|de la|a la|la) mañana, (por|en) las mañanas, mañanita,
    madrugada, temprano, tempranito, primera hora, mañana
  11-15: (|del )(mediodía|medio día)
  12-19: tarde(|s|cita), (por|en|a|de) la tarde, después (de|del) (mediodía|almuerzo|almorzar|comer)
  18-24: noche(|s|cita), (por|en|a|de) la noche
after: después, luego, a partir, desde, pasadas, más tarde de
before: antes, a más tardar, máximo
until: hasta
between: entre
onwards: en adelante
from: desde, a partir
time_of: hora, horario
instead: en (vez|lugar) de(|l)
except: menos, excepto, salvo, que no sea, en (vez|lugar) de(|l), ni

# Joining words.
the: el, la, los, las
a: un, una, unos, unas
"on": el, del, al, pal
of: de, del, de la (mañana|tarde|noche)
to: >-
  a, al, para, pal, para (las|la), por el, hacia, (lo|la) (dejamos|dejas|podemos dejar) para,
  dejarl(o|a) para, (lo|la) (puedes|puede|pueden|podrías|podría|podés|podrían) (dejar|poner) para,
  (déja|déje|pón|pon)(mela|melo) para, (lo|la) (pones|ponen|ponemos|dejan) para
for: para
in: en, por
with: con
without: sin
my: mi, mis, nuestr(a|o)
me: yo, mí
and: y, e
or: o, u, ó, ni, (o )si no, sino, o bien
but: pero, aunque, solo que, sin embargo, lo que pasa es que, es que
if: si, siempre (y cuando|que), a menos que, con tal, en caso de, solo si
because: porque, ya que, pues es que
aside: de paso, por cierto, otra cosa, aprovecho, a propósito
correction: >-
  mejor, perdón, digo, más bien, corrijo, me equivoqué, quise decir, en realidad, pensándolo bien,
  mentira(|s), sería mejor
can: >-
  puedo, podemos, puede(|s|n), podés, podéis, podría(|s|n|mos), se puede, se podrá, es posible,
  sería posible, puede ser, poder
is: es, son, era, está(|n|s), será, sería, sea, estoy, fue
about: como, aprox, más o menos, alrededor, cerca, aproximadamente
filler: >-
  por favor, porfa(|vor|s), porfis, xfa(|vor), por fa, favor, pf, me, te, le, les, lo, nos, se, que,
  yo, mí, tú, vos, usted(|es), ud(|s), sumercé, pues, entonces, así, ahí, aquí, allá, acá, ay, uy,
  ey, che, oye, oiga(|n), mira, mire, disculp(a|e|en), qué pena, lo siento, señor(|a|ita),
  amig(o|a), parce, porfi, muy, más, un poco, un poquito, solamente, únicamente, solo, nomás,
  no más, también, además, igual, ahora, ahorita, al final, verdad, la verdad, o sea, es(a|e|o),
  esto, mism(o|a), algún, alguna, algo, (|no hay |sin )problema, no hay lío,
  no (te|se) preocupe(|s), si (es posible|se puede por favor|puede ser|puedes|eres tan amable),
  cuando (puedas|pueda), de ser posible, (puedo|puede(|s|n)|podemos|podés|podéis|podría(|s|n|mos)),
  se (puede|podrá), (es|sería) posible, puede ser, poder, es, son, era, está, estoy, será, sería,
  sea, ser, estar, hacer, tener, tomar, sacar, pedir, tengo que, (voy|vamos) a tener que, voy a,
  toca, una (cosita|cosa|pregunta|preguntita|duda|consultita), tengo una (pregunta|duda), un favor,
  el favor de, (ese|el mismo) día, (|a )(la misma|esa) hora, cualquier (día|hora), a cualquier hora,
  día, fecha, hora, horario, nuev(o|a), de nuevo, quedo (pendiente|atent(o|a)), urgente,
  ayuda(|s|r|rme|me) (con|a), qué tal (el|a|si), para (ti|usted), todo bien, ya mismo, vez, dije,
  seguro, ya te dije, tranquil(o|a), entendí, po, pe, lamentablemente, avisar, ponerme, méteme,
  meterme, agrégame, agregarme, wey, güey, wn, weón, compa, compadre, comadre, mano, man(a|ita|ito),
  carnal, pana, causa, mae, bro, boludo, jef(e|a), rein(a|ita), rey, lind(o|a), guap(o|a), maj(o|a),
  cariño, corazón, mij(o|a|ita|ito), vecin(o|a), veci, chic(o|a|os|as), amigui, seño, joven,
  porfita(|s), porfavorcito, plis, pucha, híjole, uf(|f), bah, fíjate(| que), fíjese(| que),
  resulta que, a ver, cachai, viste, oigan, sabes qué, de (casualidad|pura casualidad),
  si no es molestia, así que, loc(o|a), cap(o|a), campeón, crack, genio, viej(o|a), pibe, flac(o|a),
  cham(o|a), chaval, colega, re, recontra, mi (amor|vida|reina|rey|cielo), bell(o|a), hermos(o|a),
  a ver si,
  voy
unknown: >-
  trabajo, casa, gente, cosas, tiempo, tanto, mucho, poco, nadie, siempre, donde sea, quien, ella,
  ellos, su, sus, tu, tus, han, he, ha, hemos, estaba, había, dijo, hablo, llega, llegó, llegado,
  salgo, sobre, cada, vista, atrás, recién, gracia, anual, anuales, liberal, sierra, paseo,
  pareció, carro, canto, canta, aparato, pasará, correa, precioso, manzana, comparar, reunió,
  marte, miller, vienes, dominios, mares, mates, fractura, fracturas, cesión, canela, habré,
  operado, carisma, dominó, paola, paolo, angular, cesta, meza, quiebre, pasarela, pasea, parte,
  problemas, frente, total, os, ve, plan, has, nota, podía, conseguir, presente, rápido, vía,
  legal, pensando, marca, marcas, marcar, marcado, marco, golpe, pelo, matar, querido, querida,
  querer, liga, breve, show, continúa, ideal, positivo, robo, plano, andar, come, manda, tirar,
  tira, funcionario, calma, atender, consigo, suave, retorno, absurdo, intensa, coloca, logo, neta,
  use, precisa, chat, top, propaganda
offer: tienen, tenéis, hacen, manejan, ofrecen
timetable: horario(|s)

# Changes. `way` is the direction of a shift; `take` is a yes only to having a booking; `swap` leads
# to the new service; `busy` is what lasts until an hour, and `released` what ends at one.
way:
  1: >-
    (algo |)más (tarde|tardecito), después, (muy|demasiado) (temprano|pronto),
    (atras|retras|aplaz|posterg)(ar|a|as|e|en)(|me|la|lo)
  -1: >-
    (algo |)más (temprano|pronto), antes, (muy|demasiado) tarde, adelant(ar|a|as|e|en)(|me|la|lo)
one_hour: {60: una hora}
someone_else: >-
  otr(o|a) (profe|profesor|profesora|doctor|doctora|barbero|estilista|dentista|profesional|entrenador|entrenadora|instructor|instructora|terapeuta),
  con (otro|otra|otra persona|alguien más)
seat: cupo(|s), puesto(|s), plaza(|s), lugar(|es), persona(|s)
only: solo, solamente, únicamente, nomás
in_its_place: prefiero, en su lugar
swap: por, por el
take: (lo|la) (quiero|tomo), me (lo|la) quedo
busy: trabajo, trabajando, estudio, (estoy|ando) ocupad(o|a), estoy en (el trabajo|la oficina|clase)
released: salgo, salgo (del trabajo|de trabajar|de clase), me desocupo
noted: entendido, entiendo, ya veo

# Leads. `own_name` is always followed by a name, and `i_am` only sometimes.
buy: >-
  compr(ar|arlo|arla|arles|arte|o), adquirir, encarg(ar|arte|arles), ordenar, me (|lo |la )llevo,
  hacer (un|el) pedido, cotiz(ar|arme|ación|as|an|a|ame), presupuesto
mailbox: >-
  (|este es |te dejo |les dejo |te paso |anota |apunta |a |al )(|mi |el )(correo|correo electrónico|mail|email|e mail)(| es),
  (escríbeme|escríbanme|contáctame|contáctenme) (a|al|en)
own_name: me llamo, mi nombre es
i_am: soy

# The waiting list. `notify` and `vacancy` together ask for it; `leave` gives it up.
waitlist: >-
  (lista|fila|cola) de espera,
  (ponme|ponerme|déjame|déjeme|anótame|apúntame|quedo|quedar) en espera,
  (estoy|estamos|sigo|seguimos|quedé|me tienen|me anotaste|me anotaron) (|todavía |aún |anotado |anotada )en (la |alguna |)lista de espera,
  mis listas de espera, (sigo|estoy) en (la lista|espera), en qué lista(|s) de espera estoy,
  (sáca|sáque|sáquen|quíta|quíten|bórra|bórren)me de la lista(| de espera)
notify: >-
  (avísa|avíse|avísen|notifíca|escríbe|escríban)me, me (avisa|avise|escribe)(|s|n), avis(ar|arme),
  me avisás
vacancy: >-
  se (libera|libere|desocupa|desocupe|abre|abra)(|n),
  alguien (cancela|cancele|anula|falta|se baja|no va),
  (hay|haya|sale|surge) (|una |alguna )cancelación,
  (sale|salga|surge|surja|aparece|haya) (|un |algún )(cupo|hueco|lugar|espacio|turno|algo),
  (queda|quede) (|algo |uno |una )libre, cancela alguien
leave: >-
  (sáca|sáque|sáquen|bája|quíta|quíten|bórra|bórren|sacar|salir|bajar)me,
  me (sacas|saca|sacan|quitas|bajas), salir, me (tira|quita|borra|borras),
  (sáca|sáque|sáquen|quíta|quíten|bórra|bórren)me de la lista(| de espera)

# Says that they will come to a booking.
attend: >-
  (ahí|allí|allá) (estaré|estaremos|estoy|nos vemos), asistiré, confirmo (|mi )asistencia,
  cuent(a|e|en) conmigo, (estaré|estaremos) (ahí|allí|allá),
  (sí|claro que|claro que sí) (iré|iremos|asisto|voy a ir|vamos a ir|voy a asistir),
  (ahí|allí|allá) (estamos|te veo|los veo|llego), voy a estar (ahí|allí|allá)

# A yes when it is all that is said to a read-back.
take_it: quiero
so: así que, entonces, por eso, por lo que, total que
harsh: pésim(o|a), una vergüenza
treatment: atención, experiencia, trato, ustedes, su, sus, tu, quedó, dejaron, atendieron

# Follows what was refused, and leads to what is wanted.
rather: sino

# A goodbye that, said to a reminder, is a promise to come; `both` extends it to every booking.
see_you: >-
  nos vemos, hasta (mañana|entonces), (te|los|les) veo, (estoy|estamos) (ahí|allí|allá)
going: voy
both: confirm(o|amos|adas|ados) (las dos|los dos|ambas|ambos|todas)

# The kinds of `drop` that give up a place too. `listed` asks whether they are on the waiting list.
uninterested: (|ya )no (me|nos) interesa, ya no, (olvída|olvíde)(lo|la), me arrepentí
elsewhere: >-
  (|ya )(reservé|agendé|conseguí|encontré|resolví|fui|voy a ir|iré) (|cita |turno |hora |cupo )(en|a|por|con) (otro lado|otra parte|otro lugar|otro sitio),
  ya (lo resolví|conseguí|encontré otro)
listed: >-
  (estoy|estamos|sigo|seguimos|quedé|me tienen|me anotaste|me anotaron) (|todavía |aún |anotado |anotada )en (la |alguna |)lista de espera,
  mis listas de espera, (sigo|estoy) en (la lista|espera), en qué lista(|s) de espera estoy

# News for staff.
arrived: >-
  (|ya )llegué, ya llegamos, acab(o|amos) de llegar, ya (estoy|estamos) (aquí|acá),
  (|ya )(estoy|estamos) (|aquí |acá )(afuera|fuera|abajo|en la puerta|en la entrada|en recepción|en la recepción)
wrong_number: >-
  (número|persona|contacto) (equivocad(o|a)|erróne(o|a)|incorrect(o|a)),
  (se equivocaron|se equivocó|te equivocaste|se han equivocado|te has equivocado) de (número|persona|contacto),
  no soy esa persona, (este|ese) número no es de, (este|ese) mensaje no es para mí

# Questions in general: how a thing is done, and which `kinds` of service there are.
how: cómo
how_one: cómo se
kinds: clases, servicios, cursos, tratamientos
