gomoku-name = Gomoku
gomoku-name-with-swap = Gomoku com Swap2
gomoku-twist = Exatamente cinco em linha vencem.
gomoku-six = Seis ou mais em linha não vencem.
stones-cell =
    { $stone ->
        [black] { $name }, preta
       *[white] { $name }, branca
    }
stones-of =
    { $stone ->
        [black] Pedras pretas: { $places }.
       *[white] Pedras brancas: { $places }.
    }
stones-placed =
    { $stone ->
        [black] Pedra preta em { $name }.
       *[white] Pedra branca em { $name }.
    }
stones-taken =
    { $stone ->
        [black] Já há uma pedra preta em { $name }.
       *[white] Já há uma pedra branca em { $name }.
    }
stones-tally = Placar: Jogador 1 tem { $x }, Jogador 2 tem { $o }, empates { $draws }.
stones-totals = Todas as partidas: Jogador 1 venceu { $x }, Jogador 2 venceu { $o }, empates { $draws }.
number-the-stones = Numerar as pedras
opponent-seat =
    { $mark ->
        [X] Eu começo
       *[O] O rival começa
    }
opening-label = Abertura
opening-name =
    { $opening ->
        [free] Livre
       *[swap2] Swap2
    }
swap-always = Aqui o gomoku começa com Swap2, que é justo para os dois. O tabuleiro explica cada passo.
swap-aim = Swap2: um põe três pedras e o outro escolhe a cor.
swap-offer =
    { $number ->
        [2] A pedra 2 de 3 é branca.
       *[other] A pedra 3 de 3 é preta. Depois vem a escolha da cor, então é bom deixar o jogo igual.
    }
swap-answer =
    { $player ->
        [you] Escolha a cor; o branco joga a seguir. Ou ponha mais duas pedras e passe a escolha.
       *[name] { player-first } escolhe a cor ou põe mais duas pedras. O branco joga a seguir.
    }
swap-counter = A pedra 5 é preta. Depois, quem começou escolhe a cor.
swap-last-word =
    { $player ->
        [you] Escolha a cor. O branco joga a seguir.
       *[name] { player-first } escolhe a cor. O branco joga a seguir.
    }
stones-take =
    { $stone ->
        [black] Ficar com pretas
       *[white] Ficar com brancas
    }
stones-choice = “{ $take }”
stones-chosen = As cores foram escolhidas.
swap-has =
    { $stone ->
        [black] Pretas: { player }.
       *[white] Brancas: { player }.
    }
refused-must-choose = Primeiro escolha pretas ou brancas.
refused-no-choice = Agora não há cor para escolher.
link-bad-choice = Esse link não funciona: jogada { $number }, { $name }: a cor só é escolhida no Swap2, após três pedras ou então após cinco.
paste-bad-choice = A jogada { $number }, { $name }, não cabe no Swap2: a cor é escolhida após três pedras ou então após cinco.
pasted-open-in-gomoku = Abrir como gomoku
gomoku-sentence = Exatamente cinco pedras em linha, em 15×15. A abertura Swap2 deixa o jogo justo.
gomoku-title = Gomoku online: cinco em linha, com Swap2
gomoku-description = Jogue gomoku em 15×15: exatamente cinco em linha vencem. Dez níveis, partidas com amigos e abertura Swap2. Grátis e até sem internet.
gomoku-analysis-title = Gomoku: revisão e análise
gomoku-analysis-description = Cole ou refaça uma partida de gomoku: veja quem estava ganhando, ache a jogada decisiva e teste as opções do computador.
gomoku-rule-turns = Cada um, na sua vez, põe uma pedra onde duas linhas se cruzam. O preto começa.
gomoku-rule-swap = Quem começa põe três pedras. O outro escolhe a cor, ou põe mais duas e passa a escolha.
gomoku-rule-five = Cinco em linha vencem: na horizontal, vertical ou diagonal.
gomoku-rule-six = Seis ou mais pode, mas não vence.
gomoku-tip-open-four = Quatro com as duas pontas livres não têm defesa. O preto consegue isso em qualquer ponto marcado.
gomoku-tip-open-three = Por isso, bloqueie logo um três aberto. Se o branco fizer o seu três aqui, o preto fica uma jogada à frente.
gomoku-tip-four-three = Faça um quatro e um três aberto com uma só pedra. O branco tem de bloquear o quatro, e aí já é tarde.
