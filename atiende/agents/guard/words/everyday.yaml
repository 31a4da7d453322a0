# Words that a reply may use with no source. Plurals need no entry.
# Leave out any word that could be the whole of a lie: a thing, a quality, a favour, a time.

# These state nothing, so a sentence may hold no others.
courtesy:
  es: >-
    lamento lamentablemente desafortunadamente desgraciadamente siento disculpa disculpe perdón pena
    lástima entiendo comprendo confusión molestia inconveniente malentendido genial excelente buena
    buen bien noticia pregunta preguntar duda cualquier cosa ayuda ayudar ayudo encantado encantaría
    encanta placer alegra gusta gustado gustaría agradezco interés interesa orden órdenes
    disposición esperamos espero verte recibirte visita pronto bienvenido tranquilo tranquilidad
    ánimo animas disfruta ojalá estamos estoy soy somos será haya sea ti mí él ella ellos contigo
    nosotros nuestro qué quién cuál cómo si tan mucho poco entonces además igual aún todavía justo
    exactamente realmente verdad hablar contar cuenta decir dime escribir avisa necesitas quieres
    prefieres deseas elección opción idea atención amable saludos día alguno algún alguien allí acá
    ayudarte ayudarle atenderte encantada bienvenida tranquila pudiera quisiera lamentamos
    entendemos disculpas interese gustan depende preguntes antoja apetece provoca
  pt: >-
    infelizmente lamento sinto desculpe desculpa perdão pena entendo compreendo confusão transtorno
    engano ótimo excelente legal boa bom bem notícia pergunta perguntar dúvida qualquer coisa ajuda
    ajudar ajudo prazer feliz adoraria gosto gostou agradeço interesse interessa disposição
    esperamos espero aguardamos visita breve vindo tranquila aproveite estamos estou sou somos será
    seja tenha lhe mim nós eles dele dela conosco quem tão pouco além disso mesmo realmente verdade
    falar contar dizer escrever precisar quer quiser prefere deseja escolha opção ideia atenção dia
    algum alguém aí lá num numa aos pro isto nesse neste desse deste ótima ajudá depende saber
  en: >-
    sorry unfortunately sadly afraid apologies apologize understand confusion inconvenience mix
    misunderstanding great good excellent wonderful lovely nice perfect news question anything
    something else help glad happy love pleasure thank appreciate interest hope soon visit welcome
    enjoy forward looking hear am been being were did had could should might i'd we'd you'd i've
    we've i'll we'll it'll they're let's here's them their he she her his him its those who why than
    then too well more really actually quite way know let tell say talk speak wish prefer choice
    option idea day someone anyone anytime sounds such helps helping depends interested

# These join sourced facts together, and need one beside them. Regular endings need no entry.
plain:
  es: >-
    tener tengo tenga tendrás tuyo poder puedas puede podrás podría hacer haga hago hecho ir vas voy
    vamos vaya venir viene vengan ven estar esté dar da doy ver veo sé querer quieras deber
    necesitar necesario falta requerir requiere basta llevar traer trae traiga usar utilizar tomar
    pedir pide pidas solicitar elegir elige escoger encontrar encuentra conseguir consigues obtener
    obtienes recibir recibes aceptar ofrecer ofrezco manejar contamos disponer dispone trabajar
    funcionar atender atiende realizar dictar impartir imparte enseñar aplicar cubrir cubre incluir
    incluye consta consiste contiene acompañar acompañado servir sirve preparar presentar mostrar
    pagar pago abonar cobrar costo coste valor tarifa monto importe cargo adicional comprar vender
    venta durar duración tardar demorar llegar salir quedar dejar pasar entrar acceder acceso
    empezar empieza comenzar comienza iniciar terminar acabar seguir sigue permanecer mantener
    recomendar recomiendo sugerir sugiero aconsejar probar ideal mejor preferible importante
    suficiente posible permitir admitir participar asistir aprovechar recordar recuerda olvidar
    llamar marcar contactar contacto comunicarte consultar confirmar revisar indicar figura aparece
    mencionar publicado listado lista establecido fijo actual actualmente vigente vigencia válido
    validez único únicamente solamente siempre normalmente aproximadamente aproximado unos alrededor
    cerca directamente simplemente previamente antes después luego durante dentro entre hasta desde
    hacia según tras mediante través frente junto lado tanto ambos cada cualquiera demás resto otro
    mismo propio parte lugar sitio local tienda negocio sede ubicado ubicación situado dirección
    teléfono número página web enlace información dato detalle mano equipo persona personal asesor
    encargado profesor profe instructor doctor recepción forma medio método manera modo tipo caso
    vez tiempo plazo término hora semana mes año edad adelante rango límite máximo capacidad tamaño
    presentación bolsa unidad porción plato menú carta catálogo plan artículo material versión
    modelo cantidad económico barato caro menor mayor grande pequeño rico delicioso favorito
    reservar reserva agendar cita turno cupo pedido consulta tratamiento procedimiento cambiar
    modificar ajustar condición política requisito regla ningún acuerdo respecto cuanto cual donde
    cuando mientras sí gente grupo sola adulto fecha problema solicita explicar responder buscar
    último siguiente anterior ayudar hablar decir contar escribir preguntar disfrutar visitar gustar
    interesar desear preferir mensaje chat cliente darte irte aviso hueco nombre
  pt: >-
    ter tenho tenha têm terá há poder possa pode consigo conseguir consegue fazer faço faça feito ir
    vou vão vamos vir vem vêm venha estar esteja dar dou ver vejo sei querer dever precisa preciso
    necessário levar trazer traz traga usar utilizar tomar pedir peça solicitar escolher encontrar
    achar obter receber aceitar oferecer fornecer emitir contamos dispor possuir possui trabalhar
    funcionar funcionamento atender atendimento realizar aplicar cobrir incluir inclui consta contém
    acompanhar acompanhado servir preparar apresentar mostrar pagar pagamento cobrar custo taxa
    adicional comprar compra vender venda durar duração demorar chegar sair sai ficar fique deixar
    passar entrar acessar acesso começar iniciar terminar seguir continuar manter recomendar sugerir
    sugiro experimentar ideal melhor importante suficiente possível permitir participar aproveitar
    lembrar ligar contato consultar confirmar informar indicar aparece mencionar publicado listado
    lista tabela fixo atual atualmente momento válido validade único somente sempre normalmente
    aproximadamente cerca volta diretamente direto antes depois durante dentro entre desde conforme
    através frente junto lado tanto ambos cada outro próprio parte lugar local loja localizado
    localização endereço telefone número página site link informação dado detalhe equipe pessoa
    pessoal atendente professor doutor dentista profissional recepção forma meio método maneira
    jeito tipo caso vez tempo prazo hora horário semana mês ano idade diante limite máximo
    capacidade tamanho embalagem unidade porção prato cardápio catálogo plano item material versão
    modelo quantidade barato caro menor maior grande pequeno gostoso delicioso reservar agendar
    marcar consulta tratamento procedimento mudar alterar ajustar condição política regra acordo
    relação grupo adulto data problema pausa intervalo explicar responder buscar procurar último
    seguinte anterior ajudar falar dizer contar escrever perguntar visitar gostar interessar desejar
    preferir mensagem conversa cliente leva nome
  en: >-
    having go goes going make made take took give given use using wear find found choose pick select
    request ask receive accept offer provide issue sell buy purchase carry work run last hold cover
    include included feature contain serve served pair prepare show present apply paying payment
    paid charge cost rate amount extra additional start begin end finish stay remain keep recommend
    suggest try ideal best better important enough possible able allow allowed permit require
    required must join attend remember note mind call reach contact confirm list listed mention
    posted published fixed set standard current currently moment right valid only always usually
    typically approximately around roughly directly simply before during within between into through
    across throughout via according upon along front next near away either both other another same
    whichever every anywhere long far part place spot location located based store shop address
    phone number page website site link information info detail hand team person people staff member
    teacher instructor taught teach doctor dentist desk reception form method type kind case time
    period term hour week month year age aged old older younger range limit maximum capacity size
    bag unit piece portion dish menu catalog plan pass item material version model quantity cheap
    cheapest affordable expensive small large big delicious tasty book schedule reserve treatment
    procedure change adjust lower condition policy rule regarding adult date problem break done
    eligible qualify instead yet explain answer latter former following message chat share customer
    guest help visit enjoy need want bring come pay get say talk tell lot whole name
