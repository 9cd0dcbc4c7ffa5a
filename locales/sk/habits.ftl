habits-heading = { $name }: { $played }
habits-played = { $rounds } { $rounds ->
    [one] kolo
    [few] kolá
   *[other] kôl
    }, { $matches } { $matches ->
    [one] zápas
    [few] zápasy
   *[other] zápasov
    }
habits-percent = { $number } %
habits-thrown = { $name } { $count } ({ $percent })
habits-mix = Ťahy: { $moves }.
habits-kept = Ako často ťah zopakuje: { $cases }.
habits-kept-win = po výhre { $times }/{ $chances }
habits-kept-loss = po prehre { $times }/{ $chances }
habits-kept-draw = po remíze { $times }/{ $chances }
habits-no-reply = Proti takémuto rozloženiu nemá výhodu žiadny ťah.
habits-reply = Ťah { $name } má proti takémuto rozloženiu v 100 kolách o { $margin } viac výhier ako prehier.
habits-luck = Pokojne to môže byť náhoda.
habits-none = Žiadny zreteľný zvyk.
habits-some = Zvyky:
habits-finding = { $habit }: { $times }/{ $chances } prípadov, náhodou by vyšlo asi { $expected }.
habits-finding-short = { $habit }: { $times }/{ $chances }
habits-countered = Kto by s tým rátal, vyhral by z týchto kôl { $won } a prehral { $lost }.
habits-summary = Hráči so zreteľným zvykom: { $count }/{ $players }. Samotnou náhodou vyjde zvyk menej ako jednému hráčovi z dvadsiatich.
habits-summary-short = Hráči so zreteľným zvykom: { $count }/{ $players }
habits-habit = Zvyk
habits-players = Hráči
habits-title = { $game }: aké zvyky majú hráči
habits-everyone = Všetci hráči
habits-moves = Zvolené ťahy
habits-keeps = Ťah zopakuje po
habits-after-win = výhre
habits-after-loss = prehre
habits-after-draw = remíze
habits-best-reply = Najlepšia odpoveď
habits-best-reply-unit = a náskok za 100 kôl
habits-key = Čiarka na pruhu ukazuje, koľko by vyšlo náhodou. Sivý náskok môže byť náhoda.
habits-clearest = Zobrazení sú hráči s najzreteľnejšími zvykmi ({ $shown }/{ $players }).
habits-other-moves = ostatné

habits-habit-favourite = Často volí ťah { $name }
habits-habit-avoids = Vyhýba sa ťahu { $name }
habits-habit-follows-own = Po svojom ťahu { $cue } volí ťah { $name }
habits-habit-follows-other = Po súperovom ťahu { $cue } volí ťah { $name }
habits-habit-copies-own = Opakuje svoj posledný ťah
habits-habit-copies-other = Opakuje súperov posledný ťah
habits-habit-beats-own = Volí to, čo poráža vlastný posledný ťah
habits-habit-beats-other = Volí to, čo poráža súperov posledný ťah
habits-habit-loses-to-own = Volí to, čo prehráva s vlastným posledným ťahom
habits-habit-loses-to-other = Volí to, čo prehráva so súperovým posledným ťahom
habits-habit-switches = Mení ťah
habits-habit-stays-win = Po výhre ťah zopakuje
habits-habit-stays-loss = Po prehre ťah zopakuje
habits-habit-stays-draw = Po remíze ťah zopakuje
habits-habit-shifts-win = Po výhre mení ťah
habits-habit-shifts-loss = Po prehre mení ťah
habits-habit-shifts-draw = Po remíze mení ťah
habits-habit-in-order = Prechádza na ďalší ťah v zozname
habits-habit-cycle = Volí rovnaký ťah ako pred { $rounds } kolami
