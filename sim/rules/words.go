package rules

// Words is a game's word list. Names and chat belong to no one game, so a server applies the lists of all its
// games to them.
type Words struct {
	Banned   []string `rule:"banned" most:"20000" default:"" doc:"Words and phrases that are kept out of names and chat. Each matches whole words, unless it starts or ends with a star."`
	Reserved []string `rule:"reserved" most:"20000" default:"" doc:"More of them, which are kept only out of the names of players and clans, and out of clan tags."`
	Allowed  []string `rule:"allowed" most:"20000" default:"" doc:"Words that are never matched. Accents count here."`
	Refuse   bool     `rule:"refuse" default:"false" doc:"Whether a line of chat with a banned word is refused. Otherwise stars replace the word."`
}
