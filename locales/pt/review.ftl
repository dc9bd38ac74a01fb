better =
    { $better-square ->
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
better-first = No { better }
second =
    { $second-square ->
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
better-squares =
    { $choice ->
        [edges] em qualquer lateral
        [corners] em qualquer canto
        [single] no { better }
       *[pair] no { better } ou no { second }
    }
better-squares-first =
    { $choice ->
        [edges] Em qualquer lateral
        [corners] Em qualquer canto
        [single] { better-first }
       *[pair] { better-first } ou no { second }
    }

hint-wins = O { square } vence: faz três em linha.
hint-blocks-and-forks = O { square } bloqueia o { other-name } e faz um garfo: dois jeitos de vencer.
hint-blocks = O { square } bloqueia a linha do { other-name }.
hint-forks = O { square } faz um garfo: dois jeitos de vencer de uma vez.
hint-forces-win = O { square } leva à vitória, e o { other-name } não pode impedir.
hint-prevents-fork = O { square } impede um garfo do { other-name }.
hint-holds-draw = Jogue no { square } e ainda dá para empatar.
hint-lasts-longest = Você perde se o { other-name } jogar bem, mas resiste mais no { square }.
hint-loses-to-fork = Toda jogada perde para o garfo do { other-name }: o { square } só bloqueia uma linha.
hint-loses-anyway = Toda jogada perde se o { other-name } jogar bem, então pode ser no { square } mesmo.

hint-estimate = Parece melhor jogar { place-at }.
hint-win =
    { $moves ->
        [1] Jogue { place-at } para vencer.
       *[other] Jogue { place-at } e vença em { $moves } jogadas. O { other-name } não pode impedir.
    }
hint-draw = Jogue { place-at } e ainda dá para empatar.
hint-loss = Toda jogada perde se o { other-name } jogar bem, mas tente { place-at }.

judged-missed-win = Jogada { $number }: { player } jogou no { square } e não viu a vitória.
judged-missed-block = Jogada { $number }: { player } jogou no { square } e não bloqueou.
judged-allowed-fork = Jogada { $number }: { player } jogou no { square } e permitiu um garfo.
judged-allowed-forced-win = Jogada { $number }: { player } jogou no { square } e entregou a vitória.
judged-missed-fork = Jogada { $number }: { player } jogou no { square } e deixou de fazer um garfo.
judged-missed-forced-win = Jogada { $number }: { player } jogou no { square } e deixou a vitória escapar.
judged-slower-win = Jogada { $number }: { player } jogou no { square }, mas venceria mais rápido { better-squares }.
judged-best = Jogada { $number }: { player } jogou no { square }, e não há jogada melhor.
judged-would-have-won = { better-squares-first }, teria vencido.
judged-would-have-drawn = { better-squares-first }, teria empatado.
judged-let-off = O computador não aproveitou.
judged-flawless = Ninguém errou. Foi uma partida perfeita.
slip-played = Jogada { $number }: { player } jogou { place-at }.
slip-chose = A escolha: { player } jogou { place-at }.
flaw =
    { $flaw ->
        [missed-win] Isso deixa passar uma vitória.
        [missed-block] Faltou bloquear.
        [made-a-line] Isso faz uma linha, e quem faz perde.
        [left-open-three]
            { $line ->
                [4] O { other-name } fica com duas em linha e as pontas livres.
               *[other] O { other-name } fica com três em linha e as pontas livres.
            }
        [allowed-double-threat] Agora o { other-name } pode ter dois jeitos de vencer.
        [missed-double-threat] Dava para ter dois jeitos de vencer.
        [allowed-four]
            { $line ->
                [4] O { other-name } pode fazer três em linha e forçar um bloqueio.
               *[other] O { other-name } pode fazer quatro em linha e forçar um bloqueio.
            }
        [allowed-open-three]
            { $line ->
                [4] O { other-name } pode fazer duas em linha com as pontas livres.
               *[other] O { other-name } pode fazer três em linha com as pontas livres.
            }
        [sent-to-win] Isso manda o { other-name } para onde ele vence a partida.
        [sent-to-take] Isso deixa o { other-name } ganhar um tabuleiro pequeno.
        [gave-free-choice] Isso deixa o { other-name } escolher o tabuleiro.
       *[missed-board] Dava para ganhar um tabuleiro pequeno.
    }
slip-loses =
    { $moves ->
        [one] Aí o { leader-name } pode vencer em { $moves } jogada.
       *[other] Aí o { leader-name } pode vencer em { $moves } jogadas.
    }
slip-draws = Assim só empata.
slip-estimate = As chances do { mark-name } caem de { $before }% para { $after }%.
slip-better-wins = Jogar { place-at } levaria à vitória.
slip-better-draws = Jogar { place-at } levaria ao empate.
slip-better-estimate = Parece melhor jogar { place-at }.
lost-here = Aqui toda jogada perde.
lost-since = Aqui toda jogada perde: reveja a jogada { $number }.
lost-from-the-opening = Aqui toda jogada perde: a abertura já garantia a vitória.
turning-none = Nenhuma jogada decidiu esta partida sozinha.
reviewing-first = A revisão ainda não acabou. Tente de novo daqui a pouco.
reviewing = Revisando a partida…

outlook-classic-draw = Se ninguém errar, dá empate.
outlook-win =
    { $moves ->
        [one] O { leader-name } tem vitória garantida em { $moves } jogada.
       *[other] O { leader-name } tem vitória garantida em { $moves } jogadas.
    }
outlook =
    { $stand ->
        [drawn] empate, se ninguém errar
        [won]
            { $moves ->
                [0] o { leader-name } vence na hora
               *[other] o { leader-name } vence em { $moves }
            }
       *[estimate] { $percent }% para o { mark-name }
    }
outlook-sentence =
    { $stand ->
        [drawn] Empate, se ninguém errar.
        [won]
            { $moves ->
                [0] Qualquer jogada faz uma linha.
               *[other] { outlook-win }
            }
        [even] Parece equilibrado: o { leader-name } tem { $percent }%.
       *[ahead] Parece que o { leader-name } está na frente, com { $percent }%.
    }

retry-mistake = Erro { $number } de { $all }.
retry-posed = Aqui a jogada foi { place-at }. Ache uma melhor.
retry-checking = Conferindo…
retry-wrong = Não é essa.
retry-better = Melhorou, mas não é a melhor.
retry-skip = Aperte “Avançar” para pular este.
retry-right = Boa jogada!
retry-next =
    { $by ->
        [keys] Aperte Enter para o próximo.
       *[touch] Toque no tabuleiro para o próximo.
    }
retry-back =
    { $by ->
        [keys] Aperte Enter para voltar.
       *[touch] Toque no tabuleiro para voltar.
    }
retry-last = Esse foi o último.
retry-none = Não há erro para corrigir nesta partida.

value-verdict =
    { $verdict ->
        [win] vitória
        [draw] empate
       *[loss] derrota
    }
value-length = em { $moves }
value-remark = { value-verdict } { value-length }
value-tag =
    { $tag ->
        [played] escolhida
        [better] melhor
        [favored] favorita
       *[candidate] candidata
    }
moves-number = jogada { $number }
moves-list = Jogadas
moves-grade =
    { $grade ->
        [inaccuracy] erro pequeno
        [blunder] erro grande
       *[mistake] erro
    }
moves-turning-point = { $flag }, jogada decisiva
best-moves = As escolhas do computador

chart-name = Quem estava ganhando.
chart-ahead = { mark-name-first } na frente
chart-progress = Revisão
chart-in-words = O gráfico em palavras
chart-stand =
    { $stand ->
        [unknown] ainda sem revisão
        [drawn] empate, se ninguém errar
        [won] o { leader-name } tem vitória garantida
        [even] parece equilibrado
       *[ahead] o { leader-name } parece estar na frente
    }
chart-stretch =
    { $moves ->
        [1] Jogada { $to }: { chart-stand }.
       *[other] Jogadas { $from } a { $to }: { chart-stand }.
    }

analysis-no-earlier-move = Não há jogada anterior.
analysis-no-later-move = Não há jogada seguinte.
analysis-cleared = Tabuleiro limpo. Aperte “Voltar” para recuperar sua partida.
analysis-brought-back = A partida voltou.
analysis-as-played = De volta à partida original.
analysis-empty = Tabuleiro vazio.
analysis-values-hidden = Respostas ocultas.
analysis-values-shown = Respostas à mostra.
analysis-line-ended = Não há mais jogadas para mostrar.
analysis-opener-switch = Quem começa
analysis-opener = Lado { $mark } começa
analysis-opener-caption = com o tabuleiro vazio
analysis-play-on = Jogar daqui
analysis-to-room = Voltar à sala
analysis-to-tournament = Voltar ao torneio
analysis-chances-shown = As chances de cada jogada estão no tabuleiro.
analysis-chances-hidden = As chances estão ocultas.
moves-tried = Outras jogadas testadas

deeper-stop = Parar
deeper-begun = Pensando…
deeper-thinking = Pensando, na profundidade { $depth }.
deeper-stopped = Parou na profundidade { $depth }.
deeper-finished = Terminou na profundidade { $depth }.
deeper-failed = Não deu para carregar a busca. Confira sua conexão e tente de novo.
deeper-best = Melhor: { $name }, { $outlook }.
