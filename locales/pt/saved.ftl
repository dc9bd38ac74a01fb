# Com o possessivo, que muda com o gênero e o número.
stored-data =
    { $data ->
        [score] seu placar
        [match] seu duelo
        [settings] seus ajustes
        [history] seu histórico
        [streak] sua série diária
        [undo] sua opção de desfazer isto
        [progress] seu progresso nos desafios
        [round] sua partida
        [attempt] sua tentativa no desafio
       *[seats] seu lugar nas salas online
    }
storage-not-saving =
    { $data ->
        [seats] O armazenamento está bloqueado ou cheio, então você só pode jogar nesta sala enquanto esta aba estiver aberta.
       *[other] O armazenamento está bloqueado ou cheio, então não dá para guardar { stored-data }.
    }
storage-newer = Esta página está desatualizada, então não consegue salvar { stored-data }. Recarregue a página.
storage-history-dropped = O armazenamento está cheio, então seu histórico de partidas foi apagado para guardar { stored-data }.
storage-set-aside = Os dados de { stored-data } estavam danificados. Nós os deixamos de lado e começamos do zero.

backup-title = Backup
backup-lead = Tudo isto fica guardado só neste navegador. O backup é um arquivo com seus placares, pontuações, histórico, lições, desafios, série e ajustes, mas sem suas salas online. Ao ser restaurado, ele se soma ao que já está aqui.
backup-save = Salvar um backup
backup-choose = Escolher arquivo de backup
backup-saved = O backup está nos seus downloads.
backup-saved-in-part = O backup está nos seus downloads. Faltam nele alguns dados que esta versão não consegue ler.
backup-blocked = O armazenamento está bloqueado, então este navegador não guarda histórico.
backup-no-room = O armazenamento está bloqueado ou cheio.
backup-newer-in-the-way = Uma versão mais nova salvou parte dos dados deste navegador. Recarregue para atualizar.
backup-unchanged = Nada foi alterado.
backup-too-large = Esse arquivo é grande demais: um backup tem no máximo 2 MB.
backup-unopened = O navegador não conseguiu abrir esse arquivo.
backup-empty = Esse arquivo está vazio.
backup-foreign = Esse arquivo não é um backup do Jogo da Velha.
backup-not-unicode = Esse arquivo foi salvo em uma codificação antiga, como Windows-1252, que estraga algumas letras. Salve-o como UTF-8 ou escolha o original.
backup-damaged = Esse backup está danificado ou incompleto.
backup-newer = Esse backup é de uma versão mais nova do jogo. Recarregue para atualizar o jogo.

restore-question = Restaurar este backup?
restore-button = Restaurar
restore-saved-on = Salvo em { $date }.
restore-adds = Ele acrescenta:
restore-adds-settings = Ele só acrescenta ajustes.
restore-adds-nothing = Ele não tem nada a acrescentar.
restore-rounds =
    { $count ->
        [one] { $count } partida ao seu histórico.
       *[other] { $count } partidas ao seu histórico.
    }
restore-counted =
    { $count ->
        [one] { $count } partida aos seus placares.
       *[other] { $count } partidas aos seus placares.
    }
restore-rated =
    { $count ->
        [one] { $count } resultado às suas pontuações.
       *[other] { $count } resultados às suas pontuações.
    }
restore-practice =
    { $count ->
        [one] { $count } desafio que você tentou.
       *[other] { $count } desafios que você tentou.
    }
restore-puzzles =
    { $count ->
        [one] { $count } desafio resolvido.
       *[other] { $count } desafios resolvidos.
    }
restore-stars =
    { $count ->
        [one] { $count } estrela das lições.
       *[other] { $count } estrelas das lições.
    }
restore-dailies =
    { $count ->
        [one] { $count } desafio do dia resolvido.
       *[other] { $count } desafios do dia resolvidos.
    }
restore-overfull = O histórico guarda as últimas { $most } partidas.
restore-choose =
    { $days ->
        [one] Os dois têm algo inacabado, então escolha com qual continuar. Se ficar com a versão do backup, você pode recuperar a deste navegador por { $days } dia.
       *[other] Os dois têm algo inacabado, então escolha com qual continuar. Se ficar com a versão do backup, você pode recuperar a deste navegador por { $days } dias.
    }
restore-rounds-left-out =
    { $count ->
        [one] { $count } partida não pôde ser lida, então fica de fora.
       *[other] { $count } partidas não puderam ser lidas, então ficam de fora.
    }
restore-games-left-out =
    { $count ->
        [one] { $count } jogo não existe nesta versão, então fica de fora.
       *[other] { $count } jogos não existem nesta versão, então ficam de fora.
    }
restore-part =
    { $part ->
        [round] { $game }: uma partida inacabada
       *[match] { $game }: um duelo
    }
restore-part-sentence = { restore-part }.
restore-keep-own = Manter a versão deste navegador
restore-take-incoming = Usar a versão do backup
restore-round = Na jogada { $moves }.
restore-round-dated = Na jogada { $moves }, parada desde { $date }.
restore-done = Backup restaurado.
restore-undo = Desfazer a última restauração
restore-undone = A restauração foi desfeita.
displaced-list = Deixado de lado
displaced-lead = Deixado de lado em { $date } e guardado até { $until }.
displaced-rounds =
    { $count ->
        [one] { $count } partida do seu histórico.
       *[other] { $count } partidas do seu histórico.
    }
displaced-counted =
    { $count ->
        [one] { $count } partida dos seus placares.
       *[other] { $count } partidas dos seus placares.
    }
displaced-bring-back = Recuperar
displaced-brought-back = Está de volta.

erase-everything = Apagar tudo
erase-question = Apagar tudo?
erase-consequence = Seus placares, pontuações, histórico, lições, desafios, série e ajustes serão apagados, junto com o que uma restauração tiver deixado de lado. Nas suas salas online, você só poderá assistir, sem jogar. Não dá para desfazer.
erase-button = Apagar
erase-done = Tudo foi apagado.
