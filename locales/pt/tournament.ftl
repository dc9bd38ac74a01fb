tournament-host = Organizar um torneio
tournament-find = Encontrar um torneio
tournament-lead = Todo mundo joga o tempo todo, e ninguém é eliminado. Para jogar, basta ter o código.
tournament-minutes = Minutos
tournament-typed-names = Cada pessoa digita seu nome
tournament-typed-names-more = Senão, cada uma ganha um nome de bicho, como Raposa 27.
tournament-create = Criar um torneio
tournament-yours = Seus torneios
tournament-name = Torneio: { $game }
tournament-mistyped = Esse não é um código de torneio, que tem seis caracteres, entre letras e números. Confira na tela da organização.

tournament-door =
    { $role ->
        [removed] A organização removeu você deste torneio.
        [invited] Organizar este torneio daqui também? O outro aparelho terá de permitir.
        [claiming] Confira se o outro aparelho mostra { $number } e permita por lá.
        [over] Este torneio acabou.
        [closed] A organização fechou as portas, então ninguém mais pode entrar.
        [knocking] Diga seu nome e este número a quem organiza: { $number }. Essa pessoa pode trazer você para cá, com seus pontos.
       *[visitor] { room-clock } A vitória vale 2 pontos, e o empate, 1.
    }
tournament-knock = Eu estava jogando em outro aparelho

tournament-joined = Você entrou, { $player }.
tournament-before =
    { $phase ->
        [waiting] O torneio já vai começar. Seu tabuleiro vai aparecer aqui.
        [paused] A organização pausou o torneio.
        [closing] Nenhuma partida nova vai começar. As últimas estão terminando.
        [resting] Aperte “Voltei” para receber seu próximo adversário.
       *[running] Sua próxima partida já vai começar.
    }
tournament-ready = Voltei
tournament-rest = Fazer uma pausa
tournament-rests-next = Sua pausa começa depois desta partida.
tournament-over = O torneio acabou.
tournament-rank = Você está em { $rank }º lugar entre { $players }, com { tournament-points }.
tournament-unranked = Você não jogou nenhuma partida, então não tem colocação.
tournament-bar = Torneio
tournament-place = { $rank }º de { $players }
tournament-points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
tournament-ends-in = Acaba em { $time }
tournament-last-rounds = Últimas partidas

standings-title = Classificação
standings-rank = Lugar
standings-name = Nome
standings-points = Pontos
standings-played = Partidas
standings-you = { $player } (você)
standings-away = { $player } (ausente)
standings-podium = Pódio
standings-empty = Ninguém entrou ainda.
standings-separator = ;

host-join-at = Acesse { $address } e digite o código
host-time = Tempo restante do torneio
host-state =
    { $phase ->
        [paused] Em pausa.
        [closing] Nenhuma partida nova vai começar. As últimas estão terminando.
        [over] O torneio acabou.
        [running] Em andamento.
       *[waiting] Esperando para começar.
    }
host-players = Jogadores: { $players }
host-doors-closed = As portas estão fechadas.
host-boards = Tabuleiros ao vivo
host-start = Começar
host-pause = Pausar
host-resume = Continuar
host-extend = Mais cinco minutos
host-end = Encerrar agora
host-end-question = Encerrar o torneio agora?
host-end-consequence = Nenhuma partida nova vai começar. As que estão em andamento podem ter mais dois minutos, ou parar já. Partida sem terminar conta como empate.
host-let-finish = Deixar terminar
host-stop = Parar já
host-close = Fechar as portas
host-open = Abrir as portas
host-download = Baixar resultados
host-again = Repetir o torneio
host-again-question = Repetir com os mesmos jogadores?
host-again-consequence = Todo mundo volta a 0 ponto e espera você começar. Baixe antes os resultados, se quiser guardá-los.
host-top-five = Só os cinco primeiros
host-everyone = Mostrar todos
host-enlarge = Mostrar uma partida
host-no-round = Este jogador ainda não jogou.
host-latest-round = Ir para a partida mais recente
host-review = Revisar em outra aba
host-manage = Jogadores
host-player = Jogador
host-rename = Trocar este nome
host-restore = Devolver este nome
host-rename-all = Trocar todos os nomes
host-rename-question = Trocar todos os nomes ({ $players } no total)?
host-rename-consequence = Cada pessoa recebe um nome de bicho. Você pode devolver os nomes.
host-restore-all = Devolver todos os nomes
host-remove = Remover esta pessoa
host-remove-question = Remover { $name }?
host-remove-consequence = A pessoa perde a partida em andamento. Você pode deixá-la voltar, com os pontos.
host-removed = { $name } (fora)
host-readmit = Deixar voltar
host-move-field = Número no aparelho novo
host-move = Mudar
host-manage-more = Um nome trocado vira um nome de bicho. Um aparelho novo mostra o número depois de “Eu estava jogando em outro aparelho”.
host-delete = Excluir
host-delete-question = Excluir este torneio?
host-delete-consequence = Os nomes, as partidas e os resultados dele somem para todo mundo. Não dá para desfazer.
host-device-how = Abra este link no seu outro aparelho. Ele só poderá organizar depois que você permitir aqui, então é seguro mostrar o link no projetor.
host-claim-title = Deixar outro aparelho organizar?
host-claim = Só permita se o seu próprio aparelho mostrar { $number }.
host-allow = Permitir
host-deny = Recusar

tournament-refusal =
    { $code ->
        [name_taken] Alguém aqui já tem esse nome. Acrescente uma letra ou um número ao seu.
        [name_fixed] Seu nome não pode mais mudar.
        [no_names_here] Aqui todo mundo tem nome de bicho.
        [doors_closed] A organização fechou as portas, então ninguém mais pode entrar.
        [tournament_full] Este torneio está lotado. O máximo de jogadores é { $most }.
        [tournament_over] { tournament-over }
        [too_few_players] Um torneio precisa de pelo menos dois jogadores.
        [removed] A organização removeu você deste torneio.
        [host_or_player] O mesmo navegador não pode organizar e jogar. Use outro aparelho.
        [too_many_minutes] O torneio não pode ficar mais longo.
        [no_such_tournament] Não há torneio com esse código. Confira na tela da organização. O torneio também pode ter sido excluído.
        [max_tournaments] Este servidor chegou ao limite de torneios. Tente de novo mais tarde.
        [no_such_device] Nenhum aparelho está mostrando esse número. Confira e tente de novo.
        [max_new_tournaments_per_day] Sua rede criou torneios demais hoje. Use um que você já tem ou tente de novo amanhã.
       *[unknown] { $other }
    }
