# $venue is "lawn" in croquet and "desk" in a hand game.

## Every page of an event

day-events = Turnaje
day-follow = { $name }: poradie
day-no-event = Taký turnaj, ihrisko ani stôl neexistuje
day-lawn = { $venue ->
    [desk] Stôl { $lawn }
   *[lawn] Ihrisko { $lawn }
}
day-match = Zápas { $id }
day-extra-match = Zápas navyše
day-waiting = Čaká
day-void = Anulovaný
day-free = Voľno
day-next = Nasledujú
day-finished = Všetky zápasy sú odohrané.
day-go-on = { $count ->
    [one] Postupuje víťaz
    [few] Postupujú prví { $count }
   *[other] Postupuje prvých { $count }
}
day-page = Strana { $page }/{ $count }
day-pause = Zastaviť striedanie strán
day-resume = Striedať strany

## Setting up

day-events-are = Klubový alebo triedny turnaj: skupiny, vyraďovacia časť alebo oboje.
day-new = Nový turnaj
day-name = Názov turnaja
day-names = Hráči: každý v novom riadku, od najvyššie nasadeného
day-player-count = { $count ->
    [one] 1 hráč
    [few] { $count } hráči
   *[other] { $count } hráčov
}
day-match-count = { $count ->
    [one] 1 zápas
    [few] { $count } zápasy
   *[other] { $count } zápasov
}
day-then-knockout = potom vyraďovacia časť pre { $count } hráčov
day-shape = Hrací systém
day-shape-both = Skupiny, potom vyraďovacia časť
day-shape-blocks = Iba skupiny
day-shape-knockout = Iba vyraďovacia časť
day-blocks = Počet skupín
day-qualify = Postupujúci z každej
day-lawn-count = { $venue ->
    [desk] Počet stolov
   *[lawn] Počet ihrísk
}
day-as-blocks = Ako v skupinách
day-knockout-length = Dĺžka hry vo vyraďovacej časti
day-knockout-count = Počet kôl alebo výhier vo vyraďovacej časti
day-knockout-match = Zápas vo vyraďovacej časti
day-more-settings = Kritériá poradia a ďalšie nastavenia
day-order = O poradí v skupine rozhoduje
day-up = Posunúť vyššie: { $name }
day-down = Posunúť nižšie: { $name }
day-see-draw = Zobraziť rozlosovanie
day-draw-hint = Vyplňte formulár a zvoľte „Zobraziť rozlosovanie“. Turnaj spustíte až potom.
day-heading = Prvý hráč je „{ $name }“, čo vyzerá ako záhlavie stĺpca.
day-drop-heading = Vynechať
day-start = Spustiť turnaj

## Managing

day-manage = Správa turnaja
day-lawns = { $venue ->
    [desk] Stoly
   *[lawn] Ihriská
}
day-screen = Výsledková tabuľa
day-never-heard = Telefón sa ešte neozval
day-heard = { $minutes ->
    [0] Telefón sa práve ozval
   *[other] Telefón sa ozval pred { $minutes } min
}
day-open-match = Výsledok alebo presun…
day-nobody-waits = Nečaká žiadny zápas.
day-matches = Zápasy
day-matches-hint = Zvoľte zápas, ak chcete zadať či opraviť výsledok alebo ho presunúť.
day-find = Meno alebo číslo
day-show = Zobraziť
day-show-all = Všetky
day-show-open = Neodohrané
day-show-played = Skončené
day-more-matches = Ďalšie zápasy: { $count }. Nájdete ich podľa mena.
day-none-found = Taký zápas sa nenašiel.
day-players = Hráči
day-players-hint = Zvoľte hráča, ak ho chcete premenovať, odhlásiť alebo vrátiť do turnaja.
day-papers = Tlač a súbory
day-print-draw = Vytlačiť rozlosovanie
day-print-results = Vytlačiť výsledky
day-csv-comma = CSV s čiarkami
day-csv-semicolon = CSV s bodkočiarkami
day-conflict = Medzitým pribudol iný záznam, preto sa toto neuložilo. Skontrolujte, či to stále platí, a skúste to znova.
day-ask-changed = Zápas sa zmenil
day-ask-doubtful = Je tento výsledok správny?
day-save-anyway = Napriek tomu uložiť
day-ask-affected = Zmenia sa tým ďalšie zápasy
day-ask-unplayed = Niektoré zápasy nie sú odohrané
day-ask-too-few-qualifiers = Zostalo primálo hráčov
day-save = Uložiť

## One match

day-so-far = Priebežný stav: { $score }
day-score = Skóre (ako prvé: { $name })
day-score-forms = Napríklad 7-4, na čas 6-5t, pri viacerých hrách 7-4, 5-7, 7-6.
day-winner = Víťaz
day-by-score = Podľa skóre
day-save-result = Uložiť výsledok
day-correct-result = Opraviť výsledok
day-absent = Niekto neprišiel
day-walkover = Kontumačne vyhráva { $name }
day-neither = Neprišiel nikto
day-reopen = Zrušiť tento výsledok
day-sides-unknown = Kto tu hrá, závisí od predchádzajúcich zápasov.
day-move = Presunúť zápas
day-move-to = { $venue ->
    [desk] K stolu
   *[lawn] Na ihrisko
}
day-move-now = Presunúť hneď
day-move-next = Na začiatok poradovníka
day-move-last = Na koniec poradovníka

## Players, ties and the day as a whole

day-rename = Premenovať
day-withdraw = Odhlásiť z turnaja
day-withdraw-means = Výsledky hráča platia. Ak by postupoval, nahradí ho ďalší v poradí. Vo vyraďovacej časti vyhrá jeho najbližší súper kontumačne. Odhlásenie sa dá vrátiť.
day-withdraw-void = Odhlásiť a výsledky anulovať
day-withdraw-void-means = Neodohrané zápasy v skupine: { $count }. Buď sa nebude počítať žiadny zápas tohto hráča v skupine, ani odohraný:
day-withdraw-keep = Odhlásiť a výsledky ponechať
day-withdraw-keep-means = Alebo odohrané zápasy zostanú v platnosti a zvyšné prehrá kontumačne. Oboje sa dá vrátiť.
day-reinstate = Vrátiť do turnaja
day-reinstate-means = Tento hráč je odhlásený. Návratom do turnaja sa obnovia jeho zápasy, ak sa už nehrá ďalšie kolo. Miesto vo vyraďovacej časti dostane späť, len kým sa nezačala.
day-enter = Dodatočná prihláška
day-enter-do = Prihlásiť hráča
day-enter-means = Nový hráč sa stretne s každým vo svojej skupine. Jeho zápasy pôjdu na koniec poradovníka.
day-enter-bye = Nový hráč obsadí voľný žreb, ak ešte nejaký zostal.
day-smallest-block = Najmenšia
day-add = Pridať zápas
day-add-do = Pridať tento zápas
day-add-means = Do poradia sa počíta, ak sú obaja v jednej skupine a skupiny sa ešte neskončili.
day-change-lawns = { $venue ->
    [desk] Zmeniť počet stolov
   *[lawn] Zmeniť počet ihrísk
}
day-change-lawns-means = { $venue ->
    [desk] Rušia sa najvyššie čísla a ich zápasy počkajú na iný stôl. Pre nový stôl vytlačte kód.
   *[lawn] Rušia sa najvyššie čísla a ich zápasy počkajú na iné ihrisko. Pre nové ihrisko vytlačte kód.
}
day-ties = Zhody v poradí a rozhodnutia
day-tie = Skupina { $block }: { $names } sa delia o { $place }. miesto.
day-tie-across = Skupina { $block }: { $names } sú na tom rovnako, ale všetci postúpiť nemôžu.
day-tie-ruled = Skupina { $block }: určili ste poradie { $names }.
day-rule = Rozhodnúť o poradí
day-rule-again = Zmeniť rozhodnutie
day-rule-means = Zoraďte hráčov od najlepšieho
day-rule-do = Uložiť rozhodnutie
day-blocks-done = Všetky zápasy v skupinách majú výsledok.
day-advance = Rozlosovať vyraďovaciu časť
day-advance-do = Rozlosovať
day-advance-means = Vyraďovacia časť sa rozlosuje podľa terajšieho poradia a hneď sa začne. Výsledky môžete opravovať aj potom.
day-end-blocks = Ukončiť skupiny predčasne
day-end-blocks-do = Ukončiť
day-end-blocks-means = Pri daždi alebo nedostatku času. Neodohrané zápasy sa anulujú; pred potvrdením uvidíte ktoré.
day-wrong-qualifiers = Podľa opraveného pravidla mali postúpiť iní hráči. Chýba: { $names }. Navyše je: { $drawn }. Vyraďovacia časť zostáva bez zmeny, kým ju neopravíte.
day-left-out = Podľa opraveného pravidla medzi postupujúcimi chýba: { $names }. Vyraďovacia časť zostáva bez zmeny, kým ju neopravíte.
day-voided-results = { $name }: odhlásenie prišlo až po odohraní všetkých zápasov v skupine. Výsledky sa anulovali, a keby platili, postúpil by niekto iný. Ak sa majú počítať, vráťte hráča do turnaja a znova ho odhláste.
day-other-winner = Podľa opraveného pravidla vyhráva { $fixture } so zadaným skóre druhá strana. Výsledok zostáva bez zmeny, kým ho neuložíte znova.
day-requalify = Opraviť vyraďovaciu časť
day-requalify-means = Pred akoukoľvek zmenou uvidíte, kto vypadáva a kto nastupuje.

## The codes

day-codes = { $venue ->
    [desk] QR kódy stolov
   *[lawn] QR kódy ihrísk
}
day-codes-hint = { $venue ->
    [desk] Dajte jeden na každý stôl. Platí celý deň a zapisovať môže každý, kto ho naskenuje.
   *[lawn] Dajte jeden ku každému ihrisku. Platí celý deň a zapisovať môže každý, kto ho naskenuje.
}
day-print = Vytlačiť
day-scan = { $venue ->
    [desk] Pripojte sa na Wi-Fi, naskenujte kód a zapisujte hru pri tomto stole.
   *[lawn] Pripojte sa na Wi-Fi, naskenujte kód a zapisujte hru na tomto ihrisku.
}
day-replace-code = Vymeniť kód
day-code-replaced = Toto je nový kód. Vytlačte ho.

## At a lawn

day-no-key-why = Naskenujte QR kód tam, kde hráte, alebo oň požiadajte organizátora.
day-stale-key = Tento kód už neplatí. Ak chcete zapisovať ďalej, naskenujte nový.
day-idle = { $venue ->
    [desk] Stôl je voľný. Ďalší zápas sa objaví tu.
   *[lawn] Ihrisko je voľné. Ďalší zápas sa objaví tu.
}
day-next-match = Ďalší zápas: { $names }
day-previous = Predchádzajúci zápas
day-moved = { $venue ->
    [desk] Zápas sa presunul k stolu { $lawn }. Naskenujte tamojší kód.
   *[lawn] Zápas sa presunul na ihrisko { $lawn }. Naskenujte tamojší kód.
}
day-sent-back = Tento zápas sa odkladá a odohrá sa neskôr.
day-reopened = Jeho miesto už má iný zápas, no tento tu ešte môžete dokončiť.
day-unreported = Tento výsledok ešte nie je odoslaný. Prejdite s telefónom na miesto so signálom a objaví sa ďalší zápas.
day-quiet = Telefón mlčí { $minutes } min
day-holding = Zápisy čakajúce v telefóne: { $count }
day-quiet-warning = Telefón zapisovateľa mlčí { $minutes } min a môže mať zápisy, ktoré ešte nedorazili. Skôr než zadáte výsledok, opýtajte sa zapisovateľa.
day-holding-warning = V telefóne zapisovateľa čakajú neuložené zápisy: { $count }. Skôr než zadáte výsledok, opýtajte sa zapisovateľa.
