package compat

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/fogline/fogline/client"
)

// The files of a release's samples.
const (
	contentsFile = "contents.json.gz"
	dataFile     = "data.zip"
	backupFile   = "fogline.backup"
	rulesFile    = "rules.zip"
)

// pushedKind is only in the rules that were pushed.
const pushedKind = "pushed_tank"

// contents describes what a release put into its data folder and its backup. That release wrote it.
type contents struct {
	People []*person `json:"people"`
	// Battles lists the battles that had not ended.
	Battles []battle `json:"battles"`
	// Replays lists the finished battles. Each is also in a file that is named after its game.
	Replays   []replay   `json:"replays"`
	Questions []question `json:"questions"`
}

func (c *contents) person(name string) *person {
	return c.People[slices.IndexFunc(c.People, func(p *person) bool { return p.Name == name })]
}

type battle struct {
	ID     string `json:"id"`
	Game   string `json:"game"`
	Mode   string `json:"mode"`
	Player string `json:"player"`
	Seat   int    `json:"seat"`
	// Tick is a tick that the battle had reached and stored.
	Tick   uint32 `json:"tick"`
	Paused bool   `json:"paused,omitempty"`
	// Resident is set if the player has left a persistent battle, which keeps the seat.
	Resident bool `json:"resident,omitempty"`
	// Code lets others into a private battle.
	Code string `json:"code,omitempty"`
}

type replay struct {
	Battle string `json:"battle"`
	Game   string `json:"game"`
	Info   any    `json:"info"`
}

// A question is an admin command, a call of the HTTP API or a player's request, with the answer that
// the release gave. No answer depends on the stock rules, the physics or the date.
type question struct {
	Admin []string `json:"admin,omitempty"`
	Route string   `json:"route,omitempty"`
	Key   string   `json:"key,omitempty"`
	As    string   `json:"as,omitempty"`
	Op    string   `json:"op,omitempty"`
	Body  string   `json:"body,omitempty"`
	// Part is the path of keys to the only part of the answer that is compared.
	Part   []string `json:"part,omitempty"`
	Answer any      `json:"answer"`
}

func (q question) String() string {
	q.Answer = nil
	text, _ := json.Marshal(q) // It is only text.
	return string(text)
}

func (s server) ask(q question, as func(name string) *client.Client) any {
	s.t.Helper()
	switch {
	case q.Admin != nil:
		return lookUp(s.admin(q.Admin...), q.Part...)
	case q.Route != "":
		status, body := s.fetch(q.Route, q.Key, q.Body)
		response := object{"status": json.Number(fmt.Sprint(status)), "body": decode[any](s.t, body)}
		return lookUp(response, q.Part...)
	}
	return lookUp(decode[any](s.t, do(s.t, as(q.As), request{q.Op, q.Body})), q.Part...)
}

// differences lists where an answer differs from an earlier one, other than by having more keys.
func differences(path string, then, now any) (found []string) {
	switch then := then.(type) {
	case object:
		if now, is := now.(object); is {
			for key, value := range then {
				found = append(found, differences(path+"."+key, value, now[key])...)
			}
			return found
		}
	case []any:
		if now, is := now.([]any); is && len(now) == len(then) {
			for i := range then {
				found = append(found, differences(fmt.Sprintf("%s[%d]", path, i), then[i], now[i])...)
			}
			return found
		}
	}
	if reflect.DeepEqual(then, now) {
		return nil
	}
	return []string{fmt.Sprintf("%s was %.200s, and is %.200s", path, fmt.Sprint(then), fmt.Sprint(now))}
}

func expectSameAnswer(t *testing.T, what, then, now any) {
	t.Helper()
	if found := differences("$", then, now); len(found) > 0 {
		t.Errorf("%v has %d differences, such as %q", what, len(found), found[:min(len(found), 5)])
	}
}
