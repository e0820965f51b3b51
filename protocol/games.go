package protocol

// Games replaces the Welcome's list when a game's rules have changed. Catalogs may have changed too.
type Games struct {
	Games []Game `json:"games"`
}

func (Games) messageType() string { return "games" }
