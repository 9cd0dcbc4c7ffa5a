refusal-not-json = Telo požiadavky nie je JSON: { $detail }
refusal-bad-field = Požiadavka nemá správny tvar: { $detail }
refusal-too-large = Telo požiadavky je väčšie ako { $limit } KiB.
refusal-too-slow = Prenos požiadavky sa prerušil. Pošlite ju znova.
refusal-no-key = Na to treba kľúč. Otvorte odkaz alebo QR kód od organizátora.
refusal-wrong-key = Tento kľúč to nedovoľuje. Možno bol vymenený: požiadajte organizátora o nový odkaz.
refusal-not-found = Taká stránka, hra ani turnaj neexistuje.
refusal-wrong-method = Toto volanie takú metódu neprijíma.
refusal-conflict = Niekto iný to medzitým zmenil.
refusal-bad-id = Identifikátor akcie alebo požiadavky musí mať 1 až { $limit } znakov.
refusal-too-many-actions = Denník môže mať najviac { $limit } akcií.
refusal-too-many-streams = Naraz môže byť pripojených najviac { $limit } obrazoviek. Niektorú zavrite alebo to skúste neskôr.
refusal-disk-full = Disk počítača, na ktorom sa ukladajú výsledky, je plný, preto sa toto neuložilo. Požiadajte organizátora, aby uvoľnil miesto.
refusal-storage = Počítač, na ktorom sa ukladajú výsledky, nemohol použiť svoj súbor, preto sa nič neuložilo: { $detail }
refusal-address-is-fixed = Sieť sa dá vybrať, len ak je Referee spustený s voľbou --lan a bez voľby --address.
refusal-not-own-address = Tento počítač nemá adresu { $address }.
refusal-bad-backup = Táto záloha už neexistuje, je poškodená alebo pochádza z novšej verzie. Nič sa nezmenilo. Vyberte inú.
refusal-not-set-aside = Nič sa nezmenilo, pretože terajšie výsledky sa nepodarilo najprv zálohovať: { $detail }
refusal-key-is-fixed = Kľúč organizátora pochádza z premennej REFEREE_MANAGER_KEY. Zmeňte ho tam a spustite program znova.
refusal-unknown-game = Hra „{ $name }“ neexistuje. Vyberte si z hier { $games } alebo pošlite text pravidiel v poli „rules“.
refusal-bad-rules = V pravidlách je chyba na riadku { $line }: { $detail }
refusal-empty-name = Jedno meno je prázdne. Napíšte meno každej strany.
refusal-bad-name = Meno môže mať najviac 1 000 znakov a nesmie obsahovať riadiace znaky. Napíšte ho znova.
refusal-several-columns = „{ $row }“ má viac stĺpcov. Každého účastníka zadajte jedným menom, dvojicu ako „Ada & Bea“.
refusal-repeated-name = Meno „{ $name }“ je tu dvakrát. Odlíšte hráčov napríklad iniciálou.
refusal-bad-setting = { $name ->
    [first_to] Cieľ musí byť v rozsahu { $allowed }.
    [rounds] Počet kôl musí byť v rozsahu { $allowed }.
    [lawns] Počet ihrísk alebo stolov musí byť v rozsahu { $allowed }.
    [games] Každý hráč musí odohrať aspoň 1 hru.
    [strokes] Počet úderov navyše musí byť v rozsahu { $allowed }.
    [extra_strokes] Počet úderov navyše musí byť v rozsahu { $allowed }.
    [handicaps] Hendikep musí byť v rozsahu { $allowed }.
    [play] Údery navyše a hendikepy patria k hre s hendikepom. Vynechajte ich alebo takú hru zvoľte.
    [win_by_two] Hra s vlastnými cieľmi sa nedá hrať o dve bránky. Zvoľte len jedno z toho.
    [name] Názov „{ $allowed }“ tu má osobitný význam. Zvoľte iný.
   *[other] Povolené hodnoty poľa „{ $name }“: { $allowed }.
}
refusal-foreign-setting = { $name ->
    [length] Táto hra sa nehrá na bránky. Skontrolujte dĺžku hry v každej fáze.
    [rounds] Kroket sa nehrá na kolá. Skontrolujte dĺžku hry v každej fáze.
    [play] Táto hra sa nehrá s hendikepom. Skontrolujte každú fázu.
   *[other] Pole „{ $name }“ sa tejto hry netýka.
}
refusal-uneven-by-two = Pri hre o dve bránky musia mať obe strany rovnaký cieľ.
refusal-draw-in-series = V zápase na viac hier sa hra nemôže skončiť remízou.
refusal-unknown-move = „{ $name }“ nie je ťah tejto hry.
refusal-nothing-to-undo = Nie je čo vziať späť.
refusal-game-over = Zápas sa skončil. Ak je to omyl, vezmite posledný zápis späť.
refusal-between-games = Táto hra sa skončila. Pokračujte ďalšou hrou alebo vezmite posledný zápis späť.
refusal-game-not-over = Táto hra sa ešte neskončila.
refusal-stroke-after-hoop = Táto hra sa zapisuje po bránkach, preto sa nedá vrátiť k úderom.
refusal-other-family = Taká akcia do tejto hry nepatrí.
refusal-time-is-up = Koniec času už bol ohlásený.
refusal-no-extra-stroke = Táto strana už nemá žiadny úder navyše.
refusal-extra-out-of-turn = Úder navyše nasleduje po údere tej istej strany.
refusal-extra-scores = Úderom navyše nemôže bodovať strana, ktorá ho hrá.
refusal-late-join = Začiatočný stav možno zadať iba pred prvým zápisom v hre.
refusal-impossible-score = Táto hra nemôže mať taký stav.
refusal-winner-starts = Ďalšiu hru začína strana, ktorá prehrala.
refusal-no-plain-record = V jednoduchom zápise by časť tejto hry chýbala. Stiahnite si denník hry.
refusal-too-long-to-draw = Obrázok zobrazí najviac { $limit } kôl alebo bránok.
refusal-too-few-players = V turnaji aj v každej skupine musia byť aspoň 2 hráči. Pridajte mená alebo zvoľte menej skupín.
refusal-too-big-event = Turnaj môže mať najviac { $players } hráčov, { $matches } zápasov v prvom rozlosovaní fáz a { $all } aj s ďalšími kolami. Zvoľte viac skupín či menej kôl alebo ho rozdeľte.
refusal-event-full = Turnaj môže mať najviac { $players } hráčov a { $matches } zápasov. Pre zvyšok založte nový turnaj.
refusal-too-many-qualifiers = Počet hráčov v najmenšej skupine je { $size }, viac ich preto zo skupiny postúpiť nemôže.
refusal-too-few-qualifiers = Fáza „{ $stage }“ by mala menej ako 2 hráčov. Pridajte jej miesta či kolá alebo ju vynechajte.
refusal-unknown-match = Zápas { $id } neexistuje. Použite číslo zo zoznamu zápasov.
refusal-unknown-player = Nikto sa tu nevolá „{ $name }“. Použite meno zo zoznamu hráčov.
refusal-unknown-block = Skupina „{ $name }“ neexistuje. Použite niektorú zo skupín turnaja alebo ju vynechajte.
refusal-unknown-lawn = { $venue ->
    [desk] Stôl { $lawn } neexistuje. Zvoľte číslo od 1 do { $count }.
   *[lawn] Ihrisko { $lawn } neexistuje. Zvoľte číslo od 1 do { $count }.
}
refusal-bad-score = „{ $score }“ nie je skóre. Napíšte 7-4, 6-5t, „7-4, 5-7, 7-6“, +3 alebo „kontumačne“.
refusal-impossible-result = Skóre „{ $score }“ nemôže v hre tejto dĺžky nastať. Skontrolujte ho.
refusal-doubtful = { $doubt ->
    [draw] Skóre { $score } znamená remízu, a tú tento zápas nepripúšťa. Skontrolujte ho alebo určte víťaza.
    [single] Skóre { $score } má viac hier, no tento zápas sa hrá na jednu.
    [two] Tento zápas sa hrá na dve hry a skóre { $score } tomu nezodpovedá.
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
refusal-match-withdrawn = Jeden z hráčov tohto zápasu odstúpil. Ak je to omyl, organizátor ho môže vrátiť do turnaja.
refusal-not-typed = Zápas { $id } nemá zadaný výsledok, ktorý by sa dal zrušiť. Zadajte správny výsledok alebo vezmite posledný zápis späť { $venue ->
    [desk] pri stole
   *[lawn] na ihrisku
}.
refusal-already-withdrawn = { $name } už v turnaji nie je.
refusal-not-withdrawn = { $name } je stále v turnaji.
refusal-against-self = Nikto nehrá sám proti sebe. Zvoľte dvoch hráčov.
refusal-blocks-ended = Táto fáza sa už skončila.
refusal-no-bye = Vyraďovacia časť sa už začala a nemá voľné miesto pre ďalšieho hráča. Ak niekto neprišiel, premenujte ho a nový hráč nastúpi namiesto neho.
refusal-not-open = Zápas { $id } nečaká na odohranie, preto sa nedá presunúť.
refusal-has-begun = Zápas { $id } sa už začal, preto zostáva na svojom mieste, kým sa neskončí alebo nedostane iné.
refusal-bad-move = Presun má mať jedno z polí „lawn“ a „to“.
refusal-not-a-tie = Rozhodnutie uvádza presne tých hráčov, ktorí sa delia o jedno miesto, od najlepšieho.
refusal-unplayed = Tieto zápasy nemajú výsledok: { $matches }. Potvrdením sa anulujú. Výsledky môžete zadať aj potom.
refusal-tie = Najprv treba rozhodnúť, kto z týchto hráčov postupuje: { $names }.
refusal-affected = Zmení sa tým obsadenie týchto zápasov: { $matches }. Po potvrdení nastúpia správni hráči a prípadné výsledky týchto zápasov prestanú platiť.
refusal-going-out = Z týchto zápasov odchádza: { $names }.
refusal-coming-in = Nastupuje do nich: { $names }.
refusal-right-qualifiers = Medzi postupujúcimi nie je čo opraviť.
refusal-no-winner = Z takého skóre nevidno, kto vyhral. Zvoľte víťaza.
refusal-bad-walkover = Kontumácia sa počíta ako výhra, napríklad „7-0“ s bodmi víťaza na prvom mieste, alebo ako „greatest“ či „none“.
refusal-result-typed = Výsledok tohto zápasu zadal organizátor, preto sa už nedá zapisovať.
refusal-set-aside = Oprava zmenila obsadenie tohto zápasu, preto táto hra už neplatí.
refusal-later-match = Od tohto výsledku závisí neskorší zápas. O opravu požiadajte organizátora.
refusal-match = zápas { $id } ({ $first } – { $second })
refusal-winner-of = víťaz zápasu { $id }
refusal-id-reused = Tento identifikátor sa už použil na niečo iné, preto sa nič neuložilo. Pošlite požiadavku s novým.
refusal-log-full = Táto hra dosiahla limit { $limit } zápisov. Ukončite ju na čas, vzdajte ju alebo požiadajte organizátora, aby zadal výsledok.
refusal-file-gone = Nič sa neukladá: súbor s výsledkami bol zmazaný, presunutý alebo nahradený. Organizátor ho musí vrátiť alebo spustiť Referee znova z najnovšej zálohy.
refusal-file-busy = Súbor s výsledkami uzamkol iný program, preto sa toto neuložilo. Organizátor musí ten program zatvoriť.
refusal-private = Toto vidí len organizátor: je to skryté alebo sa tu 14 dní nehralo. Organizátor to môže znova zverejniť.
refusal-unknown-host = Tento server nie je dostupný pod názvom „{ $name }“. Použite adresu, ktorú vypísal, alebo ho spustite s voľbou --host a týmto názvom.
refusal-hidden = Organizátor túto hru skryl, preto sa už nedá zapisovať.
refusal-in-event = Táto hra patrí do turnaja. Zmeňte ju na jeho stránke.
refusal-too-few-left = Pre fázu „{ $stage }“ zostali menej ako 2 hráči. Potvrďte, že sa neodohrá, alebo najprv vráťte do turnaja prípadných odhlásených.
refusal-loser-of = porazený zo zápasu { $id }
refusal-new-match = nový zápas { $id }
refusal-repeats = Znova by sa stretli: { $matches }. Ak to tak má byť, potvrďte to.
refusal-second-bye = { $name } už má jedno voľno za sebou. Ak má dostať ďalšie, potvrďte to.
refusal-stages-twice = Zadajte buď „stages“, alebo „blocks“, „qualify“ a „knockout“, nie oboje.
refusal-too-many-stages = Turnaj môže mať 1 až { $limit } fáz.
refusal-too-many-round-formats = Vlastné nastavenia môže mať najviac { $limit } kôl jednej fázy.
refusal-unknown-stage = Fáza „{ $name }“ neexistuje. Použite názov niektorej z fáz turnaja.
refusal-repeated-stage = Dve fázy sa volajú „{ $name }“. Dajte každej iný názov.
refusal-foreign-to-kind = Pole „{ $name }“ sa netýka fázy „{ $stage }“ druhu „{ $kind }“. Vynechajte ho.
refusal-bad-from = Určte, koho fáza „{ $stage }“ preberá: zadajte jedno z polí „places“ a „losers_of“.
refusal-fed-by-later = Fáza „{ $stage }“ môže preberať hráčov len z fázy pred ňou. Zmeňte poradie fáz alebo jej zdroj.
refusal-no-places = Fáza „{ $stage }“ preberá miesta z fázy, ktorá nemá tabuľku hráčov. Z vyraďovacej časti možno prevziať porazených z určitých kôl.
refusal-no-such-places = Fáza „{ $stage }“ preberá miesta, ktoré nemá žiadna skupina. Zvoľte prvé a posledné od 1 do { $largest }.
refusal-no-losers = Fáza „{ $stage }“ preberá porazených z fázy, ktorá nie je vyraďovacia. Prevezmite z nej radšej určité miesta.
refusal-no-such-rounds = { $last ->
    [0] Fáza „{ $stage }“ preberá porazených z vyraďovacej časti, ktorá má len finále. Vynechajte ju alebo pridajte hráčov.
   *[other] Fáza „{ $stage }“ môže prevziať porazených z kôl pred finále, teda z 1. až { $last }. kola. Vyberte si z nich.
}
refusal-sent-twice = Fázy „{ $stage }“ a „{ $other }“ by prevzali tých istých hráčov. Zvoľte im miesta či kolá, ktoré sa neprekrývajú.
refusal-sent-to-third-place = Fáza „{ $stage }“ by prevzala porazených semifinalistov, ktorí hrajú o 3. miesto. Jedno z toho vynechajte.
refusal-small-block = Fáza „{ $stage }“ by mala skupinu s menej ako 2 hráčmi. Zvoľte menej skupín.
refusal-bad-rounds = Počet hráčov vo fáze „{ $stage }“ je { $players }, preto zvoľte počet kôl od { $least } do { $most }.
refusal-no-such-round = Fáza „{ $stage }“ nemá { $round }. kolo, preto preň nemôže mať nastavenia. Vynechajte ich.
refusal-no-final = Fáza „{ $stage }“ nie je vyraďovacia, a tak nemá finále ani semifinále. Jej kolá zadajte číslom.
refusal-can-end-level = Zápas na dve hry sa môže skončiť remízou, no fáza „{ $stage }“ potrebuje víťaza. Zvoľte jej 1, 3 alebo 5 hier.
refusal-takes-everyone = Fáza „{ $stage }“ má tímy alebo ručne zostavené skupiny, preto v nej musia hrať všetci.
refusal-not-placed = { $name } nie je v žiadnej skupine fázy „{ $stage }“. Doplňte toto meno do niektorej z nich.
refusal-placed-twice = { $name } je v skupinách fázy „{ $stage }“ dvakrát. Nechajte toto meno len na jednom mieste.
refusal-no-team = { $name } nemá tím. Každý hráč potrebuje tím a obaja z dvojice ten istý.
refusal-not-two-teams = V stretnutí musia byť práve dva tímy. Tímy v zozname hráčov: { $teams }.
refusal-same-team = V zápase { $names } sú obe strany z jedného tímu. Uveďte len zápasy medzi oboma tímami.
refusal-no-team-matches = Jeden tím má len jednotlivcov a druhý len dvojice. Vypíšte zápasy alebo prihláste oba tímy rovnako.
refusal-stage-waits = Fáza „{ $stage }“ preberá hráčov z fázy „{ $other }“, ktorá ešte nie je tak ďaleko. Najprv ju dohrajte alebo ukončite.
refusal-stage-feeds = Fáza „{ $other }“ preberá hráčov z fázy „{ $stage }“. Najprv zrušte alebo zmeňte fázu „{ $other }“.
refusal-stage-begun = Vo fáze „{ $stage }“ alebo v nadväzujúcej sa už hralo, preto jej rozlosovanie platí. Stále môžete zmeniť dĺžku zápasov, ktoré sa ešte nezačali.
refusal-only-stage = Toto je jediná fáza turnaja. Zmeňte ju alebo najprv pridajte inú.
refusal-too-few-for-round = Na ďalšie kolo fázy „{ $stage }“ sú tu menej ako 2 hráči. Ukončite niekomu prestávku alebo fázu ukončite.
refusal-cannot-count = Tento zápas sa vo fáze „{ $stage }“ počítať nemôže. Obaja musia byť v jednej jej tabuľke, pri tímoch každý v inom a vo švajčiarskom systéme v tomto kole bez zápasu aj voľna.
refusal-no-swap = Zvoľte dvoch hráčov z jedného švajčiarskeho systému, ktorí nehrajú proti sebe a z ktorých aspoň jeden je v aktuálnom kole.
refusal-too-late-to-swap = Zápas { $id } sa už začal alebo má výsledok, preto sa jeho hráči nemenia.
refusal-cancelled = Tento zápas bol zrušený.
refusal-paused = Jeden z hráčov zápasu { $id } má prestávku. Najprv ju ukončite.
refusal-elsewhere = { $venue ->
    [desk] Tento stôl
   *[lawn] Toto ihrisko
} alebo niektorého z hráčov práve využíva iný turnaj. Počkajte, kým sa tá hra skončí.
refusal-no-lawns = Tento turnaj nemá { $venue ->
    [desk] stoly
   *[lawn] ihriská
}. Zadajte výsledok alebo mu nejaké pridajte.
refusal-colours-taken = Pri dvoch hrách na ihrisku má druhé farby druhá hra. Nevoľte ich zároveň pre všetky hry.
refusal-bad-date = „{ $date }“ nie je dátum. Napíšte ho ako 2026-05-03.
refusal-bad-handicap = { $name }: hendikep musí byť od -6 do 20 a index celé, najviac deväťmiestne číslo. Vo dvojici má každý hráč vlastný.
refusal-bad-roster = { $row ->
    [0] Zoznam sa nedá prečítať: { $detail }.
   *[other] Riadok { $row } zoznamu: { $detail }.
}
refusal-roster-encoding = nahrajte priamo zošit, uložte ho ako CSV UTF-8 alebo vložte jeho bunky
refusal-several-lists = Mená sú na viacerých hárkoch zošita. Vložte bunky toho, ktorý chcete.
refusal-in-two-stages = { $name } má nárok na miesto vo fáze „{ $earned }“ a zostáva aj vo fáze „{ $kept }“, lebo toto miesto nemá kto prevziať.
refusal-whose-extra-stroke = Údery navyše majú obaja spoluhráči. Určte, komu patrí tento.
refusal-uneven-handicaps = Zadajte každej strane jeden hendikep alebo každej dva.
refusal-game-needs-handicaps = Pri hre s hendikepom treba zadať hendikep každého hráča.
refusal-game-needs-targets = Pri hre Advantage treba zadať cieľ každej strany.
refusal-by-seat = V turnaji s hendikepmi patria údery navyše a ciele hráčom. Vynechajte „{ $name }“ a členom zadajte hendikepy.
refusal-no-targets = Tento zápas Advantage nemá ciele, takže zo skóre nevyplýva víťaz. Najprv zrušte prípadný výsledok a zadajte mu ciele; pri jedinej hre stačí určiť víťaza.
refusal-not-by-targets = Ciele tohto zápasu nepripúšťajú skóre { $score }. Zadajte bránky oboch strán a skontrolujte ciele.
refusal-others-lack-too = Ďalší hráči bez hendikepu: { $names }.
refusal-no-cards = Tento turnaj nevedie hendikepové karty.
refusal-bad-targets = { $row ->
    [0] Tabuľka cieľov sa nedá prečítať: { $detail }.
   *[other] Tabuľka cieľov, { $row }. riadok: { $detail }.
}
refusal-strokes-and-targets = Zápas má buď údery navyše, alebo ciele, nikdy oboje.
refusal-bad-allowance = { $play ->
    [handicap] V tomto zápase sa zadávajú údery navyše: od 0 do 99 pre každého hráča.
    [advantage] V tomto zápase sa zadávajú ciele: od 1 do 99 pre každú stranu.
   *[level] Tento zápas sa hrá bez hendikepu, a tak nemá údery navyše ani ciele.
}
refusal-allowance-in-use = Zápas { $id } sa už začal, preto sa jeho ciele nemenia a hráčovi, ktorý má údery navyše, možno len pridať ďalšie. Ak boli nesprávne, zadajte výsledok aj s víťazom.
refusal-partners-moved = Dvojica { $name } už hrala s údermi navyše a tie patria jednotlivým hráčom. Poradie spoluhráčov preto nemeňte.
refusal-or-no-cards = Potrebujú ich len hendikepové karty a tie sa dajú vypnúť v časti „Kritériá poradia a ďalšie nastavenia“.
refusal-event-cancelled = Tento turnaj bol zrušený. Organizátor môže zrušenie vrátiť.
refusal-made-void = Tento zápas bol anulovaný, preto sa doň už nedá zapisovať.
refusal-no-order = Označte aspoň jedno kritérium, podľa ktorého sa určí poradie.
refusal-strokes-twice = Pole „extra_strokes“ nesúhlasí s poľom „strokes“ alebo „handicaps“. Vynechajte ho.
refusal-stage-ended = Fáza, do ktorej tento zápas patrí, sa už skončila. Výsledok môže ešte opraviť organizátor.
refusal-last-save = Posledné uloženie zlyhalo a toto upozornenie zmizne až po najbližšom úspešnom. { $why }
refusal-other-round = Tento ťah patril do iného kola, preto sa nepočíta.
refusal-already-thrown = V tomto kole ste už ťah urobili a zmeniť sa nedá.
refusal-not-secret = Táto hra sa nehrá s tajnými ťahmi.
