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
        [fours] Quatros e três abertos
        [two-threats] Duas ameaças de uma vez
        [run] Uma série de quatros
        [defend] A defesa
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
        [fours] O preto tem três em linha, com espaço nas duas pontas.
        [two-threats] O preto faz dois três abertos com uma só pedra.
        [run] O branco tem um três aberto, mas o preto o obriga a bloquear quatros.
        [defend] O branco tem um três aberto.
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
        [fours] Isso era um três aberto. Virou um quatro aberto, e só dá para bloquear uma ponta.
        [two-threats] Procure um ponto onde duas linhas suas se cruzam. Só dá para bloquear uma.
        [run] Um quatro tem de ser bloqueado na hora. Assim, cada quatro dá a você mais uma pedra para o próximo.
        [defend] Bloqueie logo um quatro ou um três aberto, a não ser que possa vencer antes.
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
        [five] Faça cinco.
        [not-six] Cinco, não seis.
        [open-four] Vença em duas jogadas.
        [two-threes] Vença em três jogadas.
        [two-fours] Vença em duas jogadas.
        [four-three] Vença em três jogadas.
        [run] Vença com quatros.
        [block-four] Impeça o cinco.
        [block-three] Impeça o quatro aberto.
        [stop-two] Impeça duas ameaças.
        [race] Vencer ou bloquear?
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
        [five] Você tem as pretas, com quatro numa linha.
        [not-six] Só exatamente cinco vencem. Conte antes de jogar.
        [open-four] Faça quatro em linha com as duas pontas livres.
        [two-threes] Faça dois três abertos e depois um quatro aberto.
        [two-fours] Faça dois quatros com uma só pedra.
        [four-three] Faça um quatro e um três aberto com uma só pedra.
        [run] O branco tem um três aberto: faça um quatro a cada jogada.
        [block-four] O branco tem quatro numa linha.
        [block-three] Um três aberto pode ter um buraco.
        [stop-two] Onde o branco faria dois três abertos de uma vez?
        [race] Vocês dois têm um três aberto.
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
        [five] Você podia vencer, e agora o branco bloqueou.
        [not-six] Não eram exatamente cinco, e o branco bloqueou sua outra linha.
        [open-four] Não era um quatro aberto, e o branco teve tempo de bloquear.
        [two-threes] O branco teve tempo de se defender. Primeiro dois três abertos, depois um quatro aberto.
        [two-fours] Não eram dois quatros, e o branco teve tempo de bloquear.
        [four-three] O branco teve tempo de se defender. Primeiro um quatro e um três aberto, depois um quatro aberto.
        [run] A série foi quebrada. Cada quatro deve preparar o próximo.
        [block-three] Agora o branco tem um quatro aberto, e você só pode bloquear uma ponta.
        [stop-two] Agora o branco tem dois três abertos, e você só pode bloquear um.
        [race] Você podia fazer antes um quatro aberto e vencer.
       *[win-in-two] Após a resposta do adversário, não dá para vencer na próxima jogada.
    }
lesson-missed-finish = Faltava só uma jogada para vencer. Olhe de novo!
lesson-lost = O lado O fez três em linha e venceu.
lesson-lost-stones = O branco fez cinco em linha e venceu.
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
