site-name = Tres en raya
site-description = Juega contra la máquina o con tus amigos, y aprende a no perder nunca.
site-preview-alt = Un tablero de tres en raya junto a las palabras «{ site-name }»
site-skip = Saltar al contenido
site-navigation = Principal
site-menu = Menú
site-language = Idioma
site-language-offline = Necesitas conexión para abrir este idioma por primera vez.
site-waiting-turns = Te esperan:
door-games = Juegos
door-online = En línea
door-puzzles = Retos
door-learn = Aprende
more-games = Más para jugar
site-install = Instalar el juego
site-promise = Gratis. Sin cuenta, sin anuncios y sin rastreo.
site-wrong-base = Este sitio se exportó para servirse en { $base }, así que aquí no encuentra sus archivos. Muévelo allí o vuelve a exportarlo con
update-ready = Hay una versión nueva.
update-announcement = Hay una versión nueva. «Recargar» y «Más tarde» están después de la navegación principal.
update-now = Recargar
update-later = Más tarde
fresh-install = ¿Ya jugabas en Safari? Esta app guarda su propio marcador. Guarda una copia desde el Historial en Safari y restáurala aquí.
fresh-install-restore = Restaurar una copia
fresh-install-decline = No, gracias

page-games = Todos los juegos
page-games-title = Seis juegos de tres en raya: clásico, Ultimate y más
page-games-description = Tres en raya clásico, Ultimate, gomoku, tableros grandes, Infinito e Inverso. Gratis, sin cuenta y también sin conexión.

page-puzzles = Retos clásicos
page-puzzles-title = Retos de tres en raya: bloqueos, dobles amenazas y victorias seguras
page-puzzles-description = Retos de tres en raya, de fáciles a difíciles: bloquea una línea, gana en dos, evita una doble amenaza y gana en tres. Gratis y sin cuenta.

page-practice =
    { $game ->
        [ultimate] Retos de Ultimate
        [big] Retos de cinco en raya
        [gomoku] Retos de gomoku
       *[vanishing] Retos de Infinito
    }
page-practice-title = { page-practice }: tres en raya a tu nivel
page-practice-description = { page-practice }: una victoria segura tras otra, de hasta { $longest } jugadas, con pistas y puntuación. Gratis y también sin conexión.

page-history = Historial
page-history-title = Tu historial de tres en raya, totales y copia de seguridad
page-history-description = Revisa tus últimas partidas, mira tus resultados contra cada rival y guarda o restaura una copia de seguridad. Todo se queda en tu navegador.

page-learn = Lecciones
page-learn-title = Aprende el tres en raya jugando: lecciones cortas para empezar
page-learn-description = Lecciones cortas en el tablero, desde completar una línea hasta no perder nunca, y luego Ultimate y Gomoku. Gana tres estrellas en cada una. Gratis y sin cuenta.

page-guide = Guía
page-guide-title = Cómo jugar al tres en raya: reglas, controles y marcador
page-guide-description = Las reglas del tres en raya, todos los controles, cómo funciona el marcador, cuatro errores comunes y los hábitos de quienes nunca pierden.

page-strategy = Estrategia
page-strategy-title = Estrategia del tres en raya: aperturas, dobles amenazas y juego perfecto
page-strategy-description = La mejor respuesta a cada apertura, cómo crear y evitar dobles amenazas, la trampa de las esquinas opuestas y cómo minimax juega sin fallos.

page-faq = Preguntas
page-faq-title = Preguntas sobre el tres en raya: marcador, juego sin conexión y privacidad
page-faq-description = Dónde se guarda tu marcador, si se le puede ganar a la máquina, cómo instalar el juego y cómo jugar con teclado o lector de pantalla.

page-teachers = Docentes
page-teachers-title = Tres en raya para docentes: tres clases con fichas de trabajo
page-teachers-description = Clases de 20 minutos sobre cómo no perder nunca y cómo juega una máquina. Cada una trae una hoja con respuestas. Gratis y sin cuenta.

page-about = Acerca de
page-about-title = Acerca de Tres en raya
page-about-description = Un pequeño juego de tres en raya, gratis y de código abierto, hecho en Rust. Sin cuenta, sin anuncios y sin rastreo.

page-online = Jugar en línea
page-online-title = Juega al tres en raya en línea, con amigos o con gente nueva
page-online-description = Busca rival o envía un enlace a quien quieras, en cualquiera de los seis juegos. Con reloj o sin él. Sin cuenta y sin chat.

page-tournament = Torneo
page-tournament-title = Organiza un torneo de tres en raya para una clase o un club
page-tournament-description = Un código en el proyector y todo el mundo juega a la vez. Clasificación en vivo y podio, para hasta 500 personas. Gratis y sin cuenta.

page-daily = Reto diario
page-daily-title = Reto diario de tres en raya: encuentra la victoria segura
page-daily-description = Un reto al día de Ultimate, cinco en raya o Infinito, cada vez más difícil de lunes a domingo. Mantén tu racha, sin crear una cuenta.
daily-sentence = Uno nuevo cada día. ¿Encuentras cómo ganar?

page-analysis = Análisis

page-not-found-title = Página no encontrada | Tres en raya
page-not-found-description = No hay ninguna página en esta dirección.

game-how-to-play = { $game }: cómo se juega
game-analysis-heading = Análisis: { $game }
game-back = Volver a «{ $game }»

embed-title = Juega: { $game }
embed-new-tab = (se abre en otra pestaña)
embed-code = HTML para tu propio sitio
