person-generated =
    { $face ->
        [bear] Urso { $number }
        [cat] Gato { $number }
        [dog] Cão { $number }
        [fish] Peixe { $number }
        [fox] Raposa { $number }
        [frog] Sapo { $number }
        [lion] Leão { $number }
        [mouse] Rato { $number }
        [panda] Panda { $number }
        [rabbit] Coelho { $number }
       *[other] Jogador { $number }
    }
person-with-mark = { $name } ({ mark-alone })
person-field = Seu nome

# Um número com a sua unidade.
count-days =
    { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
count-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
count-seconds =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }

lobby-title = Jogar online
lobby-game = Jogo
lobby-seek = Procurar adversário
lobby-seek-more = Jogue com alguém que você não conhece. São { count-seconds } por jogada. A pessoa só vê seu nome de bicho.
lobby-stranger = Com alguém novo
lobby-create = Criar um link
lobby-create-more = Mande para um amigo e jogue quando ele abrir.
lobby-clock = Relógio
lobby-no-clock = Sem relógio
lobby-seconds = { $seconds } s por jogada
lobby-code = Código ou link
lobby-open = Abrir
lobby-not-a-code = Isso não é um código, nem o link de uma sala ou de um torneio. Veja se há alguma letra faltando ou errada.
lobby-awaited = Esperando você
lobby-rooms = Suas salas
lobby-remembered = Suas salas aparecem como estavam da última vez.
lobby-card = Com { player }. { $standing }
lobby-card-details = { $game } · { $date }
lobby-remove = Remover
lobby-removed = Sala removida. Você não pode mais jogar nela.
lobby-mistyped = Esse não é o código de uma sala. O link pode estar errado ou incompleto. As salas também expiram após { count-days } sem jogadas.
lobby-unjoined = Ninguém entrou ainda.
lobby-moved-on = Este jogo mudou para outra sala.

search-headline = Procurando adversário…
search-goes-on = Ainda procurando um adversário.
search-crowd = Jogando agora: { $playing }. Na fila, contando você: { $waiting }.
search-elsewhere = Alguém está esperando para jogar { $game }.
search-switch = Jogar
search-other-left = Essa pessoa acabou de sair. Você voltou ao seu lugar na fila.

device-title = Continuar em outro aparelho
device-how = Abra este link no outro aparelho. Ele funciona uma vez só e vale por { count-minutes }. Quem abrir pode jogar no seu lugar, então não mostre a ninguém.
device-invited = Continuar como { player }?
device-invited-more = Os dois aparelhos poderão jogar por este lado.
device-added = Agora outro aparelho também joga pelo seu lado.
device-undo = Desfazer
device-undone = O outro aparelho não joga mais pelo seu lado.
device-spent = Esse link já foi usado ou tem mais de { count-minutes }. Crie um novo no seu outro aparelho.

connection-opening = Conectando…
connection-live = Conectado
connection-lost = Reconectando…
connection-none = Sem conexão
connection-needed = Isso precisa de conexão. Tente de novo quando ela voltar.
connection-back = A conexão voltou.
connection-unreachable = Não foi possível acessar o servidor. Reconectando…
connection-blocked = Esta rede bloqueia o jogo online. Tente outra, ou peça a quem cuida dela para liberar WebSockets.
connection-absent = Este servidor está sem salas online no momento.
connection-unrecognized = O servidor não conhece o endereço deste site. Quem cuida dele precisa fazer o proxy repassar o cabeçalho Host, ou definir --site-url.
connection-too-new = Esta sala precisa de uma versão mais nova do jogo. Recarregue para atualizar.

room-bar = Sala
room-title = { $standing } { $game } | Jogo da Velha
room-role =
    { $role ->
        [watching] Você está assistindo
        [invited] Você tem um convite
       *[mark] Você é o { role-name }
    }
room-role-sentence = { room-role }.
room-company =
    { $company ->
        [unjoined] Esperando alguém
        [here] { player-first } está aqui
        [away] { player-first } está ausente
        [both] Os dois estão aqui
       *[nobody] Nenhum jogador aqui
    }
room-company-sentence = { $company }.
room-paired = Você é o { mark-name }, contra { player }.
room-resigned =
    { $player ->
        [you] Você desistiu.
       *[name] { player-first } desistiu.
    }
room-ran-out =
    { $player ->
        [you] Seu tempo acabou.
       *[name] O tempo { player-of } acabou.
    }
room-called-off = Partida cancelada.
room-agreed = Os dois concordaram.
room-cut-short =
    { $ending ->
        [called_off]
            { $player ->
                [you] Você não fez a primeira jogada a tempo, então ninguém vence.
               *[name] { player-first } não fez a primeira jogada a tempo, então ninguém vence.
            }
        [tournament_over] O torneio acabou.
        [agreement] { room-agreed }
       *[cancelled] Alguém saiu antes de ela começar.
    }
room-clock = O limite é de { count-seconds } por jogada.
room-time-left =
    { $seconds ->
        [0] Restam { $seconds } segundos.
        [one] Resta { $seconds } segundo.
       *[other] Restam { $seconds } segundos.
    }
room-paused = A organização parou os relógios.
room-untimed = Esta jogada não tem limite de tempo.
room-invited = { player-first } convida você para jogar { $game }.
room-press-join = Aperte “Entrar” para jogar com o { mark-name }.
room-send-the-link = Envie o link para alguém. A sala fica esperando.
room-asked-again = Esperando { player } para jogar de novo.
room-friend-asks-again = { player-first } quer jogar de novo.
room-friend-joined = { player-first } entrou.
room-place-free = O lugar do { mark-name } está livre de novo.
room-place-gone = Você perdeu seu lugar nesta sala.
room-too-late = Sua jogada chegou depois de o tempo acabar.
room-remembered = A sala aparece como estava da última vez.
room-unsent =
    { $wish ->
        [move] Sua jogada está esperando para ser enviada.
        [resign] Sua desistência está esperando para ser enviada.
        [again] Você vai pedir para jogar de novo assim que tiver conexão.
        [name] Seu novo nome está esperando para ser enviado.
       *[join] Você vai entrar assim que tiver conexão.
    }
room-only-here = Só este computador consegue abrir este link. Abra o site pelo endereço de rede dele, ou inicie o servidor com --site-url.
room-other-joined = Outra pessoa entrou, então você está assistindo.
room-watching = Você está assistindo, então não pode jogar nesta sala.
room-join-first = Aperte “Entrar” primeiro.
room-not-your-turn = Não é a sua vez.
room-goes-on = Esta partida ainda não acabou.
room-seatless = O jogo é seu? Escolha “Continuar em outro aparelho” no navegador em que você entrou, ou peça ao adversário “Mudar para outra sala”.
room-new = Nova sala
room-carry-over = Mudar para outra sala
room-ask-for-link = Peça o link ao adversário.
room-invitation = Convide alguém
room-qr-code = Código QR do link
room-resign-question = Desistir desta partida?
room-resign-consequence = A vitória fica com o outro lado.
aside-said = { player-first }: { aside-reaction }
aside-taken-back = A jogada foi desfeita.
aside-decline = Não, valeu
aside-agree =
    { $what ->
        [takeback] Deixar voltar
       *[draw] Aceitar empate
    }
aside-standing =
    { $state ->
        [takeback] { player-first } pede para voltar uma jogada.
        [draw] { player-first } propõe um empate.
        [waiting] Esperando a resposta { player-of }. A partida continua.
       *[declined] { player-first } prefere continuar jogando.
    }
aside-propose =
    { $what ->
        [takeback] Pedir para voltar
       *[draw] Propor empate
    }
aside-reaction =
    { $what ->
        [hello] Oi!
        [nice] Boa jogada!
        [oops] Opa!
       *[thanks] Boa partida!
    }

room-refusal =
    { $code ->
        [no_seat] { room-watching }
        [seat_taken] Outra pessoa entrou antes, então você está assistindo.
        [not_your_turn] { room-not-your-turn }
        [illegal_move] Essa jogada não vale.
        [stale] A partida já tinha avançado, então isso não contou.
        [round_over] { refused-round-over }
        [round_goes_on] { room-goes-on }
        [nobody_joined] { lobby-unjoined }
        [turned_away] Este aparelho perdeu o lugar na sala, então você está assistindo.
        [already_played] É tarde demais para isso, pois o jogo já começou.
        [spent_key] { device-spent }
        [blank_name] Esse nome está em branco. Digite um nome ou deixe o campo vazio.
        [long_name] Esse nome é longo demais. O máximo de caracteres é { $most }.
        [no_such_room] Essa sala não existe. O link pode estar errado ou incompleto, ou a sala pode ter expirado após { count-days } sem jogadas.
        [database] O banco de dados do servidor está fora do ar ou cheio. Tente de novo daqui a pouco.
        [max_messages_per_minute] Mensagens demais em um minuto. Vá um pouco mais devagar.
        [max_new_rooms_per_minute] Sua rede criou salas demais. Tente de novo em um minuto.
        [max_rooms] Este servidor chegou ao limite de salas. Tente de novo mais tarde.
        [max_sockets_per_address] Sua rede tem conexões demais. Feche algumas abas.
        [max_sockets] Este servidor chegou ao limite de conexões.
        [max_watchers] Esta sala chegou ao limite de pessoas assistindo.
        [other_protocol] Esta página e o servidor são de versões diferentes. Recarregue para atualizar.
        [newer_room] Esta sala é de uma versão mais nova do jogo. Recarregue para atualizar.
        [too_late] { room-too-late }
        [cannot_propose] Você não pode pedir isso agora.
       *[unknown] { $message }
    }

invitation-title = Você tem um convite para o jogo da velha: { $game }
invitation-description = Abra o link e aperte “Entrar”. É grátis e não precisa de conta.

no-rooms-export = Esta cópia do site é estática, então não tem servidor para guardar salas online.
no-rooms-no-scripts = Este servidor foi compilado sem os scripts do jogo, e as salas online precisam deles.
no-rooms-no-database = Este servidor funciona sem banco de dados, então não tem salas online.
