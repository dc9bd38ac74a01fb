square =
    { $place-square ->
        [top-left] canto superior esquerdo
        [top-middle] meio de cima
        [top-right] canto superior direito
        [middle-left] meio da esquerda
        [center] centro
        [middle-right] meio da direita
        [bottom-left] canto inferior esquerdo
        [bottom-middle] meio de baixo
       *[bottom-right] canto inferior direito
    }
square-first =
    { $place-square ->
        [top-left] Canto superior esquerdo
        [top-middle] Meio de cima
        [top-right] Canto superior direito
        [middle-left] Meio da esquerda
        [center] Centro
        [middle-right] Meio da direita
        [bottom-left] Canto inferior esquerdo
        [bottom-middle] Meio de baixo
       *[bottom-right] Canto inferior direito
    }
# Vem sempre depois de “tabuleiro”.
small-board =
    { $place-board ->
        [top-left] superior esquerdo
        [top-middle] de cima
        [top-right] superior direito
        [middle-left] da esquerda
        [center] do centro
        [middle-right] da direita
        [bottom-left] inferior esquerdo
        [bottom-middle] de baixo
       *[bottom-right] inferior direito
    }
small-board-first = Tabuleiro { small-board }
# Vem sempre depois de “casa”.
small-board-square =
    { $place-board ->
        [top-left] superior esquerda
        [top-middle] de cima
        [top-right] superior direita
        [middle-left] da esquerda
        [center] do centro
        [middle-right] da direita
        [bottom-left] inferior esquerda
        [bottom-middle] de baixo
       *[bottom-right] inferior direita
    }
place =
    { $place-board ->
        [none] { square }
        [named] { $place-name }
       *[other] { square } do tabuleiro { small-board }
    }
place-first =
    { $place-board ->
        [none] { square-first }
        [named] { $place-name }
       *[other] { square-first } do tabuleiro { small-board }
    }
# Com a preposição: “no centro”, “em h8”.
place-at =
    { $place-board ->
        [none] no { square }
        [named] em { $place-name }
       *[other] no { square } do tabuleiro { small-board }
    }
# Um O sozinho soa como o artigo “o”, então em uma frase a marca é “lado O”. O artigo fica de fora: “o”, “do”, “pelo”.
player =
    { $player ->
        [you] você
        [computer] o computador
        [X] o lado X
        [O] o lado O
       *[mark] { $player }
    }
player-first =
    { $player ->
        [you] Você
        [computer] O computador
        [X] O lado X
        [O] O lado O
       *[mark] { $player }
    }
player-of =
    { $player ->
        [X] do lado X
        [O] do lado O
       *[name] de { $player }
    }
occupant =
    { $mark ->
        [empty] livre
       *[mark] marca { $mark }
    }
line =
    { $line ->
        [top-row] a fileira de cima
        [middle-row] a fileira do meio
        [bottom-row] a fileira de baixo
        [left-column] a coluna da esquerda
        [middle-column] a coluna do meio
        [right-column] a coluna da direita
        [falling] a diagonal que desce da esquerda
       *[rising] a diagonal que desce da direita
    }

sentences = { $first } { $second }
list-comma = { $others }, { $next }
list-and = { $others } e { $last }
list-or = { $others } ou { $last }

board-name = Tabuleiro
board-played = O { mark-name } jogou { place-at }.
board-marks = O { mark-name } ocupa: { $places }.
board-full = O tabuleiro encheu, e ninguém fez uma linha.
cell-remark = { $cell }, { $remark }
cell-hint = dica
cell-threat = ameaça
cell-last-move = última jogada
cell-sending = enviando

small-cell = { $name }, { square }, { occupant }
small-row = { $left }, { $middle }, { $right }
small-reading = Fileira de cima: { $top }. Fileira do meio: { $middle }. Fileira de baixo: { $bottom }.
small-completed = O { mark-name } jogou no { square } e completou { $lines }.

nested-cell = { $name }, tabuleiro { small-board }, { square }, { occupant }
nested-heading = { small-board-first }.
nested-none-won = Ninguém ganhou um tabuleiro ainda.
nested-won = O { mark-name } ganhou o tabuleiro { small-board }.
nested-drawn = Deu empate no tabuleiro { small-board }.
nested-square-next = Agora aperte o número da casa.

sending-start = A casa que você escolhe decide o próximo tabuleiro.
sending-sent = A casa { small-board-square } manda { player } para o tabuleiro { small-board }.

big-cell = { $name }, { occupant }
big-size = { $size }×{ $size }
big-empty = Um tabuleiro vazio, { $size } por { $size }.
big-in-play = { $size } por { $size }.
big-row-empty = A fileira { $row } está vazia.
big-row = Fileira { $row }.
big-selected = Toque de novo em { $name } para jogar.
big-place = Pôr em { $name }
big-size-label = Tamanho do tabuleiro
big-type-label = Digitar jogada
big-type-prompt = Digite uma coluna e uma fileira, de a1 a { $last }.
big-no-such-square = Não existe a casa “{ $typed }”. Elas vão de a1 a { $last }.

scene-3d = 3D
scene-loading = Carregando o tabuleiro 3D…
scene-unsupported = O 3D precisa de WebGL2, que este navegador não tem. Você pode continuar no tabuleiro plano.
scene-not-loaded = O tabuleiro 3D não carregou. Você pode continuar no tabuleiro plano.
scene-lost = O 3D parou de funcionar. Você pode continuar no tabuleiro plano.
