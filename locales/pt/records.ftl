paste-title = Colar partida
paste-text = Um link, uma lista de jogadas ou SGF
paste-file = Ou escolha um arquivo
paste-open = Abrir
paste-loading = Carregando…
paste-not-loaded = Não carregou. Confira sua conexão e tente de novo.
paste-two-ways = Dá para ler isto de dois jeitos. Qual é o seu?
paste-by-board = Tabuleiro e casa
paste-by-row = Fileira e coluna
paste-first-move = O { mark-name } começa { place-at }.

paste-too-large = Isso é grande demais: uma partida tem no máximo 100 KB.
paste-no-moves = Não há jogadas aí. Cole o link de uma partida, ou jogadas como h8 i9 j10.
paste-only-a-position = Esse link tem uma posição, mas não as jogadas que levaram a ela. Copie o link que tem “actions”.
paste-other-game = Esse arquivo SGF é de outro jogo, como o Go.
paste-damaged = Esse arquivo está danificado ou incompleto.
paste-set-up-midway = Depois da jogada { $number }, esse arquivo põe ou tira peças. Aqui uma partida só tem jogadas.
paste-uneven-setup = Esse arquivo monta uma posição à qual não se chega jogando um de cada vez.
paste-too-many-variations = Esse arquivo SGF tem variantes demais. Salve só a sequência principal.
paste-no-such-board = Aqui não há tabuleiro de { $board }. Os nossos são quadrados, de 4×4 a 15×15.
paste-out-of-turn = A jogada { $number } passa a vez ou está fora de ordem. Aqui os dois lados sempre se revezam.
paste-not-a-move = A jogada { $number }, “{ $name }”, não é uma casa deste tabuleiro ({ $game }, { $size }×{ $size }).
paste-taken = A jogada { $number }, { $name }, é em uma casa que já está ocupada.
paste-round-over = A jogada { $number }, { $name }, vem depois do fim da partida.
paste-other-board = Jogada { $number }, { $name }: o { mark-name } deve jogar no tabuleiro { small-board }.
paste-closed = Jogada { $number }, { $name }: o tabuleiro { small-board } está fechado.

pasted-differs =
    { $recorded ->
        [side] O registro diz que o { mark-name } venceu, mas, pelas nossas regras, ele não venceu aqui.
        [win] O registro diz que alguém venceu, mas, pelas nossas regras, ninguém venceu aqui.
        [draw] O registro diz que deu empate, mas, pelas nossas regras, não deu.
       *[longer] O registro continua, mas, pelas nossas regras, uma linha mais comprida também vence, então a partida acaba aqui.
    }
pasted-rows = Aqui a fileira 1 fica em cima. Nos sites de renju ela fica embaixo, então este tabuleiro é o deles de cabeça para baixo.
pasted-first-game = Havia várias partidas. Esta é a primeira.
pasted-other-rules = Esta partida foi jogada com regras diferentes das nossas.

export-title = Exportar
export-tried = Exportar as jogadas que você está testando, e não a partida original
export-link = Link
export-list = Lista de jogadas
export-sgf = SGF
export-copy = Copiar
export-save = Salvar
export-copied = Copiado.
