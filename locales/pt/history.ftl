history-lead = Suas partidas e suas estatísticas, guardadas neste navegador.
history-empty = Nada por aqui ainda. Cada partida que você terminar vai aparecer com uma imagem e um link para a revisão, junto com seus totais contra cada adversário.
history-play = Jogar uma partida

totals-rival =
    { $rival ->
        [unknown] Partidas antigas
        [online] Pessoas online
        [two-seats] 2 jogadores, como Jogador 1
       *[two-players] 2 jogadores, como X
    }
totals-wins =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
totals-draws =
    { $draws ->
        [0] { $draws } empates
        [one] { $draws } empate
       *[other] { $draws } empates
    }
totals-losses =
    { $losses ->
        [0] { $losses } derrotas
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
totals-counts = { totals-wins }, { totals-draws }, { totals-losses }
totals-tally = Todas as partidas: lado X { $x }, lado O { $o }, empates { $draws }.
totals-streak =
    { $streak ->
        [1] Você venceu sua última partida.
       *[other] Você venceu { $streak } partidas seguidas.
    }
totals-best-streak =
    { $best ->
        [0] Sua melhor série é de { $best } vitórias.
        [one] Sua melhor série é de { $best } vitória.
       *[other] Sua melhor série é de { $best } vitórias.
    }
totals-chart = Vitórias, empates e derrotas por adversário. A tabela abaixo tem os mesmos números.
totals-table = Em tabela
ladder = Escada
ladder-rung =
    { $rung ->
        [beaten] vencido
        [held] empatou
        [next] próximo
       *[open] ainda não
    }
ladder-beat = Próximo passo: vencer o { opponent }
ladder-hold = Próximo passo: empatar com o { opponent }
ladder-topped = Você chegou ao topo!
ladder-daily-done = O de hoje está resolvido.
ladder-daily-waits = O de hoje espera por você.
ladder-daily-streak = Dias seguidos: { $streak }.

rounds-title = Últimas partidas
rounds-rival =
    { $opponent ->
        [online] alguém online
        [unknown] o computador
       *[level] o { opponent }
    }
rounds-result =
    { $verdict ->
        [win] Vitória contra { rounds-rival }
        [draw] Empate com { rounds-rival }
       *[loss] Derrota para { rounds-rival }
    }
rounds-two-players-drew = 2 jogadores: empate
rounds-two-players-won = 2 jogadores: o { mark-name } venceu
rounds-named-drew = { $x } e { $o } empataram
rounds-named-won = { $winner } venceu { $loser }
rounds-match-won = { $winner } venceu o duelo contra { $loser } por { $wins } a { $losses }
rounds-earlier = Partidas anteriores
rounds-late = O tempo de alguém acabou
rounds-resigned = Alguém desistiu
rounds-agreed = Os jogadores combinaram o empate
rounds-off-the-record = Fora das suas estatísticas

habit-title = Para melhorar
habit =
    { $fault ->
        [missed-win] Seu erro mais comum é não ver uma vitória.
        [missed-block] Seu erro mais comum é deixar de bloquear.
        [allowed-fork] Seu erro mais comum é permitir um garfo.
        [allowed-forced-win] Seu erro mais comum é dar ao outro lado uma vitória garantida.
        [missed-fork] Seu erro mais comum é deixar de fazer um garfo.
       *[missed-forced-win] Seu erro mais comum é deixar escapar uma vitória garantida.
    }
habit-count =
    { $count ->
        [1] Aconteceu uma vez nas suas últimas partidas do jogo clássico.
       *[other] Aconteceu { $count } vezes nas suas últimas partidas do jogo clássico.
    }
habit-practice = Treine com os desafios “{ goal }”
