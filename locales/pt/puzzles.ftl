puzzle-solved = Resolvido!
puzzle-refuted = Não é essa.
puzzle-keep-going = Boa! Continue.
puzzle-tap-for-next =
    { $by ->
        [keys] Aperte Enter para o próximo desafio.
       *[touch] Toque no tabuleiro para o próximo desafio.
    }
puzzle-tap-to-retry =
    { $by ->
        [keys] Aperte Enter para tentar de novo.
       *[touch] Toque no tabuleiro para tentar de novo.
    }
puzzle-choose-next = Escolha “Próximo” para outro desafio.
puzzle-solution = A solução.
puzzle-solution-moves = Suas jogadas: { $moves }.
puzzle-solution-ringed = Suas jogadas têm um anel em volta.
puzzle-choose-retry = Escolha “Repetir” primeiro.

goal =
    { $goal ->
        [block] Bloqueie
        [win-in-two] Vença em 2
        [avoid-fork] Sem garfo
       *[win-in-three] Vença em 3
    }
goal-task =
    { $goal ->
        [block] Bloqueie a linha.
        [win-in-two] Vença em duas jogadas.
        [avoid-fork] Evite o garfo.
       *[win-in-three] Vença em três jogadas.
    }
goal-met =
    { $goal ->
        [block] Você bloqueou a linha do { other-name }.
        [avoid-fork] Agora o { other-name } não tem garfo.
       *[win] O { other-name } não conseguiu parar você.
    }
goal-switch = Tipo de desafio
goal-progress = { $solved } de { $all }
puzzle-start = Desafio { $number } de { $all }. Você é o { solver-name }.
puzzle-from-a-link = Jogadas de um link não contam. Use “Repetir” e resolva você.
puzzle-all-solved = Você resolveu todos os { $all } desafios. Mandou bem!
puzzle-set-solved = Você terminou o grupo: todos os { $all } de “{ goal }”.
puzzle-other-wins = O { other-name } vence.
puzzle-other-forks = O { other-name } faz um garfo: dois jeitos de vencer.
puzzle-other-forces = Agora o { other-name } tem vitória garantida.
puzzle-too-slow = Essa também vence, mas demora mais. { goal-task }
puzzle-other-draws = Agora o { other-name } consegue empatar.
progress = Progresso
progress-dot = Desafio { $number }
progress-dot-solved = Desafio { $number }, resolvido
progress-all = Você resolveu todos os { $all }. Mandou bem!
progress-with-this = Resolvidos: { $solved } de { $all }, incluindo este
progress-so-far = Resolvidos: { $solved } de { $all }
progress-reset-question = Zerar seu progresso?
progress-reset-consequence = Todos os desafios voltam a contar como não resolvidos. Não dá para desfazer.
progress-reset = Progresso zerado.

forced-task =
    { $moves ->
        [1] Vença nesta jogada.
       *[other] Vença em { $moves } jogadas.
    }
forced-start = Você é o { solver-name }.
forced-by-threats = Ataque com quatros e três abertos.
forced-other-wins = O { other-name } vence com essa resposta.
forced-drawn = A partida termina empatada.
forced-no-win =
    { $moves ->
        [0] Essa era sua última jogada, e ela não venceu.
        [1] Após a resposta do { other-name }, não dá para vencer na última jogada.
       *[other] Após a resposta do { other-name }, não dá para vencer nas { $moves } jogadas que restam.
    }
forced-no-win-by-threats = Após a resposta do { other-name }, quatros e três abertos não vencem a tempo.

practice-number = Desafio { $number }
practice-counts = Seus desafios
practice-tried = Tentados
practice-new = Novos
practice-start-again = Você é o { solver-name }. Como já tentou este, ele não vale pontuação.
practice-helped = Com ajuda, este não muda sua pontuação.
practice-unrated = Só a primeira tentativa, sem ajuda, vale pontuação.
practice-first-try-counted = Valeu a sua primeira tentativa.
practice-loading = Buscando um desafio…
practice-failed = O desafio não carregou. Confira sua conexão e aperte “Próximo”.
practice-more = Mais desafios

weekday =
    { $weekday ->
        [1] Segunda
        [2] Terça
        [3] Quarta
        [4] Quinta
        [5] Sexta
        [6] Sábado
       *[7] Domingo
    }
month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
daily-date =
    { $day ->
        [1] { weekday }, 1º de { month }
       *[other] { weekday }, { $day } de { month }
    }
daily-switch = Dia
daily-counts = Desafios do dia
daily-count-solved = Resolvidos
daily-warm-up = Um rapidinho para aquecer. Você é o { solver-name }.
daily-warmed-up = Agora você já pode encarar o desafio do dia.
daily-start-solved = Você já resolveu este. Você é o { solver-name }.
daily-start-skipped = Você é o { solver-name }. Você perdeu este dia viajando, então ele ainda conta.
daily-start-late = Você é o { solver-name }. Um dia passado não aumenta sua série.
daily-come-back = Volte amanhã para o próximo.
daily-today-to-play = Ainda falta o desafio de hoje.
daily-today-ready = O desafio de hoje também já saiu.
daily-yesterday-waits = Este é o desafio de hoje. Aperte “Antes” para terminar o de ontem.
daily-helped = Com ajuda, este não aumenta sua série.
daily-solved-with-help = Você conseguiu com ajuda.
daily-tries =
    { $tries ->
        [1] Você acertou de primeira!
       *[other] Você acertou em { $tries } tentativas.
    }
daily-shared = Desafio do dia do Jogo da Velha, { $date }: { $game }
daily-shared-tries =
    { $tries ->
        [1] Resolvi de primeira!
       *[other] Resolvi em { $tries } tentativas.
    }
daily-shared-with-help = Resolvi com ajuda.
daily-shared-streak =
    { $days ->
        [0] { $days } dias seguidos.
        [one] Série de { $days } dia.
       *[other] { $days } dias seguidos.
    }
daily-copied = Resultado copiado.
daily-no-earlier = Não há desafio mais antigo do que este.
daily-no-later = O próximo desafio chega amanhã.
daily-wrong-clock = A data deste aparelho é anterior à do desafio mais antigo, de 21 de dezembro de 2026. Aqui está ele.
daily-date-malformed = Esse link não funciona: “date” deve ser uma data como 2026-12-22. Aqui está o desafio de hoje.
daily-date-too-early = Não há desafio antes do primeiro, de 21 de dezembro de 2026. Aqui está o de hoje.
daily-date-too-late = Esse dia ainda não chegou. Aqui está o desafio de hoje.
