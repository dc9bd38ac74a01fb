article-contents = Nesta página
article-back = Voltar ao tabuleiro
article-free = O jogo é grátis e não precisa de conta.

diagram-marked =
    { $claim ->
        [win] Em destaque, para vencer: { $places }.
        [block] Em destaque, para bloquear: { $places }.
        [draw] Em destaque, para segurar o empate: { $places }.
        [fork] Em destaque, para fazer um garfo: { $places }.
        [threats] Em destaque, as ameaças: { $places }.
        [loss] Em destaque, o que leva à derrota: { $places }.
       *[other] Em destaque: { $places }.
    }
diagram-analyze = Analisar: { $caption }
diagram-line =
    { $line ->
        [top-row] A fileira de cima: três marcas X.
        [middle-row] A fileira do meio: três marcas X.
        [bottom-row] A fileira de baixo: três marcas X.
        [left-column] A coluna da esquerda: três marcas X.
        [middle-column] A coluna do meio: três marcas X.
        [right-column] A coluna da direita: três marcas X.
        [falling] A diagonal que desce da esquerda: três marcas X.
       *[rising] A diagonal que desce da direita: três marcas X.
    }
diagram-reach = X está no { square }, em linha com estas casas: { $places }.
diagram-reach-caption =
    { $kind ->
        [center] O centro: { $lines } linhas.
        [corner] Um canto: { $lines } linhas.
       *[edge] Uma lateral: { $lines } linhas.
    }

diagram-try = Teste uma jogada
diagram-back = Voltar uma jogada
diagram-reset = Reiniciar o diagrama
diagram-forward = Avançar uma jogada
diagram-tried =
    { $verdict ->
        [win] O { square } leva à vitória.
        [draw] O { square } leva ao empate.
       *[loss] O { square } leva à derrota.
    }
diagram-answer = { $mark } responde no { square }.

caption-cats-game = Deu velha: tabuleiro cheio e nenhuma linha.
caption-win-before-block = Falta pouco para O vencer, mas X chega primeiro.
caption-must-block = Aqui O precisa jogar no canto superior direito.
caption-center-given-up = Como O abriu mão do centro, X tem vitória garantida.
caption-early-edge = Como O respondeu ao centro com uma lateral, X tem vitória garantida.
caption-after-center = Depois do centro, jogue em qualquer canto.
caption-after-corner = Depois de um canto, só o centro salva.
caption-after-edge = Depois de uma lateral: o centro, um canto vizinho ou a lateral oposta.
caption-fork-available = X pode fazer um garfo em qualquer das duas casas destacadas.
caption-fork-made = X tem dois jeitos de vencer, e O só consegue bloquear um.
caption-fork-coming = X quer o canto inferior esquerdo. Estas quatro jogadas seguram o empate.
caption-forced-into-fork = A ameaça errada: o bloqueio de X é justamente o garfo que O temia.
caption-opposite-corners = Aqui O precisa jogar em uma lateral.
caption-corner-taken = Aqui O jogou em um canto. X bloqueia e faz um garfo na mesma jogada.
caption-trap-sprung = Duas ameaças de uma vez, e o Certinho está derrotado.
