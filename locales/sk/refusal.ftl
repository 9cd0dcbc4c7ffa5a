refusal-not-json = Telo požiadavky nie je JSON: { $detail }
refusal-bad-field = Požiadavka nemá správny tvar: { $detail }
refusal-too-large = Telo požiadavky je väčšie ako { $limit } KiB.
refusal-too-slow = Telo požiadavky prestalo prichádzať. Pošlite ju znova.
refusal-no-key = Na to treba kľúč. Otvorte odkaz alebo QR kód od organizátora.
refusal-wrong-key = Tento kľúč to nedovoľuje. Možno bol vymenený: požiadajte organizátora o nový odkaz.
refusal-not-found = Taká stránka, hra ani podujatie neexistuje.
refusal-wrong-method = Toto volanie takú metódu neprijíma.
refusal-conflict = Niekto iný to medzitým zmenil.
refusal-bad-id = Identifikátor akcie alebo požiadavky má 1 až { $limit } znakov.
refusal-too-many-actions = Záznam môže mať najviac { $limit } akcií.
refusal-too-many-streams = Naraz môže sledovať najviac { $limit } obrazoviek. Niektorú zavrite alebo to skúste neskôr.
refusal-disk-full = Disk počítača, ktorý vedie skóre, je plný, preto sa toto neuložilo. Požiadajte organizátora, aby uvoľnil miesto.
refusal-storage = Počítač, ktorý vedie skóre, nemohol použiť svoj súbor, preto sa nič neuložilo: { $detail }
refusal-key-is-fixed = Kľúč organizátora pochádza z premennej REFEREE_MANAGER_KEY. Zmeňte ho tam a spustite program znova.
refusal-unknown-game = Hra „{ $name }“ neexistuje. Vyberte si z hier { $games } alebo pošlite text pravidiel v poli „rules“.
refusal-bad-rules = V pravidlách je chyba na riadku { $line }: { $detail }
refusal-empty-name = Jedno meno je prázdne. Napíšte meno každej strany.
refusal-bad-name = Meno má najviac 1000 znakov a neobsahuje riadiace znaky. Napíšte ho znova.
refusal-several-columns = Riadok „{ $row }“ má viac stĺpcov. Vložte iba stĺpec s menami.
refusal-repeated-name = Meno „{ $name }“ je tu dvakrát. Odlíšte hráčov napríklad iniciálou.
refusal-bad-setting = Povolené hodnoty poľa „{ $name }“: { $allowed }.
refusal-foreign-setting = Pole „{ $name }“ sa tejto hry netýka.
refusal-uneven-by-two = Pri hre o dve bránky musia mať obe strany rovnaký cieľ.
refusal-draw-in-series = V zápase na viac hier sa hra nemôže skončiť remízou.
refusal-unknown-move = „{ $name }“ nie je ťah tejto hry.
refusal-nothing-to-undo = Nie je čo vrátiť späť.
refusal-game-over = Zápas sa skončil. Ak je to omyl, vráťte poslednú akciu späť.
refusal-between-games = Táto hra sa skončila. Pokračujte ďalšou hrou alebo vráťte akciu späť.
refusal-game-not-over = Táto hra sa ešte neskončila.
refusal-stroke-after-hoop = Táto hra sa zapisuje po bránkach, preto sa nedá vrátiť k úderom.
refusal-other-family = Taká akcia do tejto hry nepatrí.
refusal-time-is-up = Čas už bol ohlásený.
refusal-no-extra-stroke = Táto strana už nemá žiadny úder navyše.
refusal-extra-out-of-turn = Úder navyše nasleduje po údere tej istej strany.
refusal-extra-scores = Úderom navyše nemôže bodovať strana, ktorá ho hrá.
refusal-late-join = Začiatočný stav možno zadať iba pred prvým zápisom v hre.
refusal-impossible-score = Táto hra nemôže mať taký stav.
refusal-winner-starts = Ďalšiu hru začína strana, ktorá prehrala.
refusal-no-plain-record = Jednoduchý zápis by časť tejto hry stratil. Stiahnite si jej záznam.
refusal-too-long-to-draw = Obrázok zobrazí najviac { $limit } kôl alebo bránok.
refusal-too-few-players = Podujatie potrebuje aspoň 2 hráčov a aspoň 2 v každej skupine. Pridajte mená alebo zvoľte menej skupín.
refusal-too-big-event = Podujatie má na začiatku najviac { $players } hráčov a { $matches } zápasov. Zvoľte viac skupín alebo ho rozdeľte.
refusal-event-full = Podujatie môže mať najviac { $players } hráčov a { $matches } zápasov. Pre ďalšie založte nové podujatie.
refusal-too-many-qualifiers = Počet hráčov v najmenšej skupine je { $size }, viac ich preto zo skupiny postúpiť nemôže.
refusal-too-few-qualifiers = Vyraďovacia časť potrebuje aspoň 2 hráčov. Nechajte postúpiť viacerých alebo nikoho.
refusal-unknown-match = Zápas { $id } neexistuje. Použite číslo zo zoznamu zápasov.
refusal-unknown-player = Nikto sa tu nevolá „{ $name }“. Použite meno zo zoznamu hráčov.
refusal-unknown-block = Skupina „{ $name }“ neexistuje. Použite niektorú zo skupín podujatia alebo ju vynechajte.
refusal-unknown-lawn = { $venue ->
    [desk] Stôl { $lawn } neexistuje. Zvoľte číslo od 1 do { $count }.
   *[lawn] Ihrisko { $lawn } neexistuje. Zvoľte číslo od 1 do { $count }.
}
refusal-bad-score = „{ $score }“ nie je skóre. Napíšte 7-4, 6-5t, „7-4, 5-7, 7-6“, +3 alebo w/o.
refusal-impossible-result = Skóre „{ $score }“ nemôže v hre tejto dĺžky nastať. Skontrolujte ho.
refusal-doubtful = { $doubt ->
    [draw] Skóre { $score } znamená remízu, a tú tento turnaj nepripúšťa. Skontrolujte ho alebo určte víťaza.
    [single] Skóre { $score } má viac hier, no tento zápas sa hrá na jednu.
    [series] Skóre { $score } nezodpovedá zápasu na { $wins } víťazné hry. Skontrolujte, či žiadna hra nechýba ani nie je navyše.
    [behind] Podľa skóre { $score } vyhráva druhá strana. Skontrolujte víťaza a to, čie body sú prvé.
    [short] Pri skóre { $score } hra nie je dohraná. Ak sa skončila na čas, pridajte t, napríklad 6-5t.
    [long] Skóre { $score } má viac kôl než táto hra.
   *[other] Skóre { $score } je nezvyčajné. Skontrolujte ho.
}
refusal-changed = Tento zápas sa medzitým zmenil. { $outcome ->
    [first] Zápas { $first } – { $second } sa skončil { $score } a víťazom je { $first }.
    [second] Zápas { $first } – { $second } sa skončil { $score } a víťazom je { $second }.
    [drawn] Zápas { $first } – { $second } sa skončil remízou { $score }.
   *[open] Stav zápasu { $first } – { $second } je teraz { $score }.
} Váš záznam by to nahradil.
refusal-no-result = Zadajte skóre, víťaza alebo oboje.
refusal-knockout-draw = Vyraďovací zápas musí mať víťaza. Zadajte skóre, ktoré nie je nerozhodné, alebo určte víťaza.
refusal-sides-unknown = Zápas { $id } ešte nemá oboch hráčov. Najprv zadajte skoršie výsledky.
refusal-match-withdrawn = Jeden z hráčov tohto zápasu odstúpil. Ak je to omyl, organizátor ho môže vrátiť do súťaže.
refusal-not-typed = Zápas { $id } nemá zadaný výsledok, ktorý by sa dal zrušiť. Zadajte správny výsledok alebo vráťte akciu { $venue ->
    [desk] pri stole
   *[lawn] na ihrisku
}.
refusal-already-withdrawn = { $name } už v súťaži nie je.
refusal-not-withdrawn = { $name } je stále v súťaži.
refusal-against-self = Nikto nehrá sám proti sebe. Zvoľte dvoch hráčov.
refusal-blocks-ended = Skupiny sa skončili. Organizátor môže výsledok opraviť tak, že ho zadá znova.
refusal-no-bye = Vo vyraďovacej časti už nie je voľné miesto pre ďalšieho hráča. Pridajte zápas navyše alebo premenujte hráča, ktorý neprišiel.
refusal-not-open = Zápas { $id } nečaká na odohranie, preto sa nedá presunúť.
refusal-has-begun = Prekáža tomu rozohraný zápas { $id }. Nechajte ho dohrať alebo ho najprv presuňte.
refusal-bad-move = Presun má mať jedno z polí „lawn“ a „to“.
refusal-not-a-tie = Rozhodnutie uvádza presne tých hráčov, ktorí sa delia o jedno miesto, od najlepšieho.
refusal-unplayed = Tieto zápasy nemajú výsledok: { $matches }. Zadajte ich alebo potvrďte, že sa majú anulovať.
refusal-tie = Najprv treba rozhodnúť, kto postupuje z týchto hráčov: { $names }.
refusal-affected = Zmení sa tým obsadenie týchto zápasov: { $matches }. Po potvrdení nastúpia správni hráči a prípadné výsledky týchto zápasov prestanú platiť.
refusal-going-out = Vypadáva: { $names }.
refusal-coming-in = Nastupuje: { $names }.
refusal-no-knockout = Postúpiť môžu menej ako 2 hráči. Vráťte niekoho do turnaja alebo potvrďte, že sa skončí bez vyraďovacej časti.
refusal-right-qualifiers = Medzi postupujúcimi nie je čo opraviť.
refusal-no-winner = Z takého skóre nevidno, kto vyhral. Zvoľte víťaza.
refusal-bad-walkover = Kontumácia sa počíta ako výhra, napríklad „7-0“ s bodmi víťaza na prvom mieste, alebo ako „greatest“ či „none“.
refusal-result-typed = Výsledok tohto zápasu zadal organizátor, preto sa už nedá zapisovať.
refusal-set-aside = Oprava zmenila obsadenie tohto zápasu, preto táto hra už neplatí.
refusal-later-match = Od tohto výsledku závisí neskorší zápas. O opravu požiadajte organizátora.
refusal-match = zápas { $id } ({ $first } – { $second })
refusal-winner-of = víťaz zápasu { $id }
refusal-id-reused = Toto id už bolo použité na niečo iné, preto sa nič neuložilo. Pošlite to s novým id.
refusal-log-full = Táto hra dosiahla limit { $limit } zápisov. Ukončite ju na čas, vzdajte ju alebo požiadajte organizátora, aby zadal výsledok.
refusal-file-gone = Nič sa neukladá: súbor s výsledkami bol zmazaný, presunutý alebo nahradený. Organizátor ho musí vrátiť alebo spustiť Referee znova z najnovšej zálohy.
refusal-file-busy = Súbor s výsledkami uzamkol iný program, preto sa toto neuložilo. Organizátor musí ten program zatvoriť.
refusal-private = Toto vidí len organizátor: je to skryté alebo sa tu 14 dní nehralo. Organizátor to môže znova zverejniť.
refusal-unknown-host = Tento server na meno „{ $name }“ neodpovedá. Použite adresu, ktorú vypísal, alebo ho spustite s voľbou --host a týmto menom.
refusal-hidden = Organizátor túto hru skryl, preto sa už nedá zapisovať.
refusal-in-event = Táto hra patrí do turnaja. Zmeňte ju na jeho stránke.
