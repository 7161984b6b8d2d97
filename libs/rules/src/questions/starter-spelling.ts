/** Words that are hard to spell and have one accepted spelling: none that the 1990 reform changed, and no homophone. */
export const SPELLING_WORDS: readonly string[] = `
  chrysanthème rhododendron ecchymose dithyrambe ornithorynque hippopotame rhinocéros labyrinthe psychiatre
  orthodontiste abscisse acariâtre accalmie accueillir acolyte aréopage agglomération alcoolémie amaryllis
  amphithéâtre amygdale anachorète anthracite anthropophage aphrodisiaque apocalypse apocryphe apothicaire
  archétype ascenseur asthme atmosphère auxiliaire azimut baccalauréat baptême bathyscaphe bibliothèque borborygme
  brouhaha cacophonie callipyge cataclysme catéchumène chlorophylle cholestérol chrysalide cirrhose clepsydre
  coccinelle coccyx colophane concupiscence connexion coquelicot cyclamen dahlia désarroi dilemme diphtérie
  diptyque dysenterie dysfonctionnement dyslexie ecclésiastique échauffourée eczéma effervescence embarras
  embonpoint emphysème éphéméride épithète étymologie eucalyptus exhaustif exubérance fallacieux fuchsia forsythia
  gentilhomme gymnase gynécée gypaète hécatombe hémicycle hémorragie hétéroclite hiéroglyphe hippocampe hippodrome
  hydrocéphale hyperbole hypoténuse hypocrisie ichtyologie idiosyncrasie idylle innocuité irascible isthme
  jacinthe kyrielle langoustine léthargie libellule logarithme logorrhée lymphatique mammouth marguerite mausolée
  méditerranéen mezzanine misanthrope misogyne mnémotechnique myosotis myrtille mythologie naphtaline nonchalance
  nymphéa obséquieux occurrence œsophage œnologie olympiade onomatopée ophtalmologie orchidée oxymore pachyderme
  panégyrique parallélogramme paroxysme pécuniaire péripétie persévérance pharynx philanthrope philatélie
  physionomie pléthore pneumothorax polyglotte porphyre presbytère prestidigitateur prophylaxie pseudonyme
  psoriasis pusillanime quincaillerie quintessence rédhibitoire réminiscence rhétorique rhubarbe rhumatisme
  rythmique sarcophage schizophrène sibyllin staphylocoque stéthoscope strychnine subrepticement succinct
  susceptible sycomore syllogisme symptôme synecdoque synthétiseur tachycardie thalassothérapie thuriféraire
  thyroïde tranquillité triptyque troglodyte vicissitude xylophone zygomatique
`
  .trim()
  .split(/\s+/);
