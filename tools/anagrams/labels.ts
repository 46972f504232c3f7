// Model-labelled, from a reading of every word that the public lists let through.

const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** Unfit for a classroom, though the public lists miss them. Inflections follow by rule. */
export const unfit = words(`
  ageism arse ballier ballsier bidet birther boner bordello bosom breast caress cervices cervix
  cocaine copula cornute crap cretin cripple crone crotch cum denude deprave doper drugged drugging
  enema enslave erect erotism estrous estrus excreta fart fondle genital gob gringo gunshot hangover
  harem helot heroin ho hoe hooter hos hots hustler incest infidel lascar leper lesbo lewd lewder
  lingam lube lust manhunt milf molest mugger mulatto murder mutilate naked negroid niggard niggaz
  nightie nude nuder nudity oestrus onanist ordure orgy oriental overdose pansy pantie pederast
  perve pervert pis poon potty prat pube puss randier randiest rape raper rapist rectal retard
  ribald roger satanism satyr screw scrota scum seduce seducer sexist shat shite shittier shotgun
  sidearm skank slag slave slaver sleazier smut snatch sniper sod sodomite sperm spunk steroid
  stoner strumpet suicide swinger tampon tantra teat toke tosser tush undress urinal urine
  uterine uterus vape virginal weirdo wiener
`);

/** Everyday words that a public list holds for a second meaning which a child would not think of. */
export const harmless = words(`
  devil devils gable gables god gods nip nips ribbed spades spit spits swallow tang tangs tinkers
  trap traps trots whit whits yanks
`);

/** In SCOWL's common sizes, but no one could be expected to think of them: they become bonuses. */
export const farFetched = words(`
  agings builtin dunnest emos fer fliest hes hims hows intel livest mads marrieds
  mes ohs reorg reorged reorging reorgs sames sanserif shalls silenter silents situ sorta swines
  taser tasered tasers thees thous weest whats wheres
`);

/** Names and abbreviations that SCOWL files among its ordinary words. */
export const notWords = words("cesar hades kcal levis macs");

/** Common enough in films, but a child of ten should not be asked for them: among everyday words they are bonuses. */
export const grownUp = words(`
  acre acres admirer aide aids alloy amen amp ample apt arise arises armed arming aspire asset astute
  bale bedlam beta bowel bowels bra bran briefed broads burden bust buts cadet cater caterer catering
  cedar char chum cider clasp cleric colt corps corpses covert crave craving crude dame dealer dealers
  debrief deli delta denial density despair dire don dowry drapes dub dues earl earnest eddy enlist
  enlisted ether ethics evils fates feat fiber flair flier fliers foster fro gable gal gander garret genre
  gore hale haste heir holdup hustling isle jest kills kin lame lance lapse latter leased lee lest lighted
  loins lure lured mace manor mantle mar marines marital martial mason mental merit mite moor moors nay
  nearing nebula neural odor optic ordeal ore outlook pager par pas peers penal persist perverse piston
  plea polo pores porter presume pus ratings reactor recital reclaim reform regal relating resent reside
  resign resigned rifle rifles rite rites roe roman roster rouge rowdy runt ruse salts securing sedate
  seldom seminar sever severed sham sidle sire slain slay slit slump smelt smitten smother snag sober
  solemn sonic sores span spinal spree stab stakes starch stating stow straits strut stud sue sued suing
  suites supreme surge swine tailed takers tedious terrain thrust tier torso traits treason twos ulcer
  uphold ups urn vector veer veil versed vessel vile warden wards wed wines woe wont yap
`);
