package operator

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// The most private data, as JSON without spaces. It is stored with each of the battle's checkpoints.
const (
	maxPlayerData = 4 << 10
	maxBattleData = 64 << 10
)

// A lineup is the teams and the private data of a new battle's players. Its keys are entries of players.
type lineup struct {
	players []string
	teams   map[string]int
	data    map[string]json.RawMessage
}

// entrants checks the lineup, and returns it in the order of its players, whose ids are left to fill in. It returns
// nil if there are no teams and no data.
func (l lineup) entrants() ([]wire.NewEntrant, error) {
	named := slices.Concat(slices.Sorted(maps.Keys(l.teams)), slices.Sorted(maps.Keys(l.data)))
	if len(named) == 0 {
		return nil, nil
	}
	for _, who := range named {
		if !slices.Contains(l.players, who) {
			return nil, reject(protocol.ErrorBadRequest,
				"%.60q has a team or data, but is not among the players; write it exactly as it is there", who)
		}
	}
	entrants := make([]wire.NewEntrant, len(l.players))
	total := 0
	for i, who := range l.players {
		if team, given := l.teams[who]; given {
			entrants[i].Team = &team
		}
		data, err := l.dataOf(who)
		if err != nil {
			return nil, err
		}
		entrants[i].Data = data
		total += len(data)
	}
	if total > maxBattleData {
		return nil, reject(protocol.ErrorBadRequest,
			"the players' data has %d bytes in all; the most is %d", total, maxBattleData)
	}
	return entrants, nil
}

func (l lineup) dataOf(who string) ([]byte, error) {
	data, given := l.data[who]
	if !given {
		return nil, nil
	}
	var compact bytes.Buffer
	if err := json.Compact(&compact, data); err != nil {
		return nil, reject(protocol.ErrorBadRequest, "the data of %.60q is not JSON: %v", who, err)
	}
	if compact.Len() > maxPlayerData {
		return nil, reject(protocol.ErrorBadRequest,
			"the data of %.60q has %d bytes; the most is %d", who, compact.Len(), maxPlayerData)
	}
	return compact.Bytes(), nil
}
