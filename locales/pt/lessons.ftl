lessons-heading = Aprenda jogando
lessons-lead = Cada lição leva um ou dois minutos. Faça sem errar e ganhe três estrelas.
lessons-then-puzzles = Teste o que você aprendeu.

lesson-title =
    { $lesson ->
        [finish] Complete sua linha
        [block] Bloqueie a linha
        [opening] A primeira jogada
        [fork] Faça um garfo
        [stop-fork] Impeça um garfo
        [draw] Nunca perca
        [send] O próximo tabuleiro
        [free-moves] Jogadas livres
        [giving-up] Ceder um tabuleiro
       *[winning-line] A linha da vitória
    }
lesson-idea =
    { $lesson ->
        [finish] O lado X tem duas marcas em linha.
        [block] O lado O tem duas marcas em linha.
        [opening] O lado X começa, e o lado O responde.
        [fork] Com uma jogada, o lado X consegue dois jeitos de vencer.
        [stop-fork] O lado O quer um garfo, então o lado X o obriga a bloquear.
        [draw] Se os dois jogam com atenção, sempre dá empate.
        [send] O lado X joga em uma casa superior direita. Veja para onde o lado O tem de ir.
        [free-moves] O lado X manda o lado O para um tabuleiro já ganho.
        [giving-up] O lado X manda o adversário para um tabuleiro com duas marcas O em linha.
       *[winning-line] O lado X ganhou dois tabuleiros pequenos em linha.
    }
lesson-rule =
    { $lesson ->
        [finish] Se você tem duas marcas em linha, jogue na terceira casa e vença.
        [block] Se o adversário tem duas em linha, jogue na terceira casa. Mas, se der para vencer, vença.
        [opening] Jogue no centro, se estiver livre. Senão, jogue em um canto.
        [fork] Ter dois jeitos de vencer de uma vez se chama garfo. O adversário só bloqueia um.
        [stop-fork] Não deixe garfo para o adversário, ou faça-o bloquear. Veja se o bloqueio não vira um garfo.
        [draw] Na sua vez, pense: posso vencer? Devo bloquear? Posso fazer um garfo? Devo impedir um?
        [send] A casa em que você joga escolhe o tabuleiro pequeno em que o adversário deve jogar.
        [free-moves] Quem é mandado para um tabuleiro ganho ou cheio joga onde quiser. É uma jogada livre.
        [giving-up] Veja para onde manda o adversário. Se tiver de ceder um tabuleiro, ceda um que não dê a vitória.
       *[winning-line] Três tabuleiros pequenos em linha vencem a partida.
    }

lesson-task =
    { $kind ->
        [finish] Vença a partida.
        [block] Bloqueie a linha.
        [win-first] Vencer ou bloquear?
        [center] Você começa.
        [reply] Responda à jogada.
        [fork] Faça um garfo e vença.
        [stop-fork] Impeça o garfo.
        [draw] Consiga um empate.
        [send] Escolha o tabuleiro.
        [take] Ganhe um tabuleiro.
        [no-free-move] Não dê jogada livre.
        [keep] Não ceda um tabuleiro.
        [give-up] Ceda o tabuleiro certo.
        [save] Evite a derrota.
        [win-round] Vença a partida.
       *[win-in-two] Vença em duas jogadas.
    }
lesson-tip =
    { $kind ->
        [finish] Ponha três marcas X em linha.
        [block] O lado O tem duas marcas em linha.
        [win-first] Os dois lados têm duas marcas em linha.
        [center] Jogue na casa por onde passam mais linhas.
        [reply] O centro está livre?
        [fork] Ache uma casa que dê a você dois jeitos de vencer.
        [stop-fork] Qual casa daria ao adversário dois jeitos de vencer?
        [draw] O adversário nunca erra. Jogue a partida inteira sem perder.
        [take] Você tem uma jogada livre, então pode jogar em qualquer tabuleiro aberto.
        [no-free-move] Não mande o adversário para um tabuleiro já ganho.
        [keep] Não mande o adversário para um tabuleiro em que ele tem duas marcas em linha.
        [give-up] Não dá para salvar todos os tabuleiros. Só não deixe o adversário vencer a partida.
        [save] O adversário só precisa de mais um tabuleiro pequeno.
        [win-round] Ganhe o tabuleiro pequeno que completa três em linha.
       *[win-in-two] Mande o adversário para um tabuleiro em que ele não possa parar você.
    }
lesson-send-to = Faça o adversário jogar no tabuleiro { small-board }.
lesson-wrong =
    { $kind ->
        [finish] Você podia vencer, mas agora o adversário bloqueou.
        [win-first] Você podia ter vencido. A vitória vem antes do bloqueio.
        [center] O adversário jogou no centro, que está em quatro linhas, mais do que qualquer outra casa.
        [fork] Você não fez um garfo, então o adversário teve tempo de impedir.
        [send] O adversário foi para outro tabuleiro. O lugar da sua casa indica o lugar do tabuleiro.
        [take] Você não ganhou nenhum tabuleiro pequeno. Procure duas marcas X em linha.
        [no-free-move] Você mandou o adversário para um tabuleiro já ganho, e ele pôde jogar onde quis.
        [keep] Isso deixou o adversário ganhar um tabuleiro pequeno.
        [win-round] Isso não fez três tabuleiros pequenos em linha.
       *[win-in-two] Após a resposta do adversário, não dá para vencer na próxima jogada.
    }
lesson-missed-finish = Faltava só uma jogada para vencer. Olhe de novo!
lesson-lost = O lado O fez três em linha e venceu.
lesson-lost-ultimate = Assim o lado O vence o terceiro tabuleiro em linha, e a partida.
lesson-forked = Agora o adversário tem dois jeitos de vencer, e você só consegue bloquear um.

lesson-named = { $title }.
lesson-watch = Observe.
lesson-now-you = Agora é com você!
lesson-right = Muito bem!
lesson-done = Lição concluída!
lesson-see-why = Veja o que acontece agora.
lesson-hint = Tente { place-at }.
lesson-step =
    { $number ->
        [0] A ideia
       *[other] Tarefa { $number } de { $all }
    }
lesson-stars = Estrelas: { $stars } de { $all }.
lesson-go-on =
    { $by ->
        [keys] Aperte Enter para continuar.
       *[touch] Toque no tabuleiro para continuar.
    }
lesson-to-next =
    { $by ->
        [keys] Aperte Enter para a próxima lição.
       *[touch] Toque no tabuleiro para a próxima lição.
    }
lesson-to-puzzles =
    { $by ->
        [keys] Aperte Enter para ir aos desafios.
       *[touch] Toque no tabuleiro para ir aos desafios.
    }
