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
hint-blocks-and-forks = O { square } bloqueia a linha de { $other } e faz um garfo: dois jeitos de vencer.
hint-blocks = O { square } bloqueia a linha de { $other }.
hint-forks = O { square } faz um garfo: dois jeitos de vencer de uma vez.
hint-forces-win = O { square } garante a vitória, faça { $other } o que fizer.
hint-prevents-fork = O { square } impede um garfo de { $other }.
hint-holds-draw = O { square } segura o empate.
hint-lasts-longest = Você perde se { $other } jogar bem, mas resiste mais no { square }.
hint-loses-to-fork = Toda jogada perde para o garfo de { $other }: o { square } só bloqueia uma linha.
hint-loses-anyway = Toda jogada perde se { $other } jogar bem, então pode ser no { square } mesmo.

hint-estimate = Parece melhor jogar { place-at }.
hint-win =
    { $moves ->
        [1] Jogue { place-at } para vencer.
       *[other] Jogue { place-at } e vença em { $moves } jogadas, faça { $other } o que fizer.
    }
hint-draw = Jogue { place-at } para segurar o empate.
hint-loss = Toda jogada perde se { $other } jogar bem, mas tente { place-at }.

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
flaw =
    { $flaw ->
        [missed-win] Isso deixa passar uma vitória.
        [missed-block] Faltou bloquear.
        [made-a-line] Isso faz uma linha, e quem faz perde.
        [left-open-three]
            { $line ->
                [4] Isso deixa uma dupla aberta sem bloqueio.
               *[other] Isso deixa um trio aberto sem bloqueio.
            }
        [allowed-double-threat] Isso deixa { $other } fazer uma ameaça dupla.
        [missed-double-threat] Dava para fazer uma ameaça dupla.
        [allowed-four]
            { $line ->
                [4] Isso deixa { $other } fazer um trio, que exige bloqueio.
               *[other] Isso deixa { $other } fazer uma quadra, que exige bloqueio.
            }
        [allowed-open-three]
            { $line ->
                [4] Isso deixa { $other } fazer uma dupla aberta.
               *[other] Isso deixa { $other } fazer um trio aberto.
            }
        [sent-to-win] Isso deixa { $other } jogar em um tabuleiro que vence a partida.
        [sent-to-take] Isso manda { $other } para um tabuleiro que ele ganha.
        [gave-free-choice] Isso deixa { $other } escolher o tabuleiro.
       *[missed-board] Dava para ganhar um tabuleiro.
    }
slip-loses =
    { $moves ->
        [one] Aí { $leader } pode vencer em { $moves } jogada.
       *[other] Aí { $leader } pode vencer em { $moves } jogadas.
    }
slip-draws = Assim só empata.
slip-estimate = As chances de { $mark } caem de { $before }% para { $after }%.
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
        [one] { $leader } tem vitória garantida em { $moves } jogada.
       *[other] { $leader } tem vitória garantida em { $moves } jogadas.
    }
outlook =
    { $stand ->
        [drawn] empate, se ninguém errar
        [won]
            { $moves ->
                [0] { $leader } vence na hora
               *[other] { $leader } vence em { $moves }
            }
       *[estimate] { $percent }% para { $mark }
    }
outlook-sentence =
    { $stand ->
        [drawn] Empate, se ninguém errar.
        [won]
            { $moves ->
                [0] Qualquer jogada faz uma linha.
               *[other] { outlook-win }
            }
        [even] Parece equilibrado: { $leader } tem { $percent }%.
       *[ahead] Parece que { $leader } está na frente, com { $percent }%.
    }

retry-mistake = Erro { $number } de { $all }.
retry-posed = Aqui a jogada foi { place-at }. Ache uma melhor.
retry-checking = Conferindo…
retry-wrong = Não é essa.
retry-skip = “Avançar” pula este.
retry-right = Boa jogada!
retry-next = Toque no tabuleiro para o próximo.
retry-back = Toque no tabuleiro para voltar.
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
        [played] jogada
        [better] melhor
        [favored] favorita
       *[candidate] candidata
    }
moves-number = jogada { $number }
moves-list = Jogadas
moves-grade =
    { $grade ->
        [inaccuracy] imprecisão
        [blunder] erro grave
       *[mistake] erro
    }
moves-turning-point = { $flag }, jogada decisiva
best-moves = As escolhas do computador

chart-name = Quem estava ganhando.
chart-ahead = { $mark } na frente
chart-progress = Revisão
chart-in-words = O gráfico em palavras
chart-stand =
    { $stand ->
        [unknown] ainda sem revisão
        [drawn] empate, se ninguém errar
        [won] { $leader } tem vitória garantida
        [even] parece equilibrado
       *[ahead] { $leader } parece estar na frente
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
analysis-line-ended = A sequência acaba aqui.
analysis-opener-switch = Quem começa
analysis-opener = { $mark } começa
analysis-opener-caption = com o tabuleiro vazio
analysis-play-on = Jogar daqui
analysis-to-room = Voltar à sala
analysis-to-tournament = Voltar ao torneio
