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

// contents say what a release put into its data folder and its backup, in that release's own words.
type contents struct {
	People []*person `json:"people"`
	// Battles have not ended.
	Battles []battle `json:"battles"`
	// Replays are of battles that have. Each is also in a file, named as its game.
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
	// Tick is one that it had stored.
	Tick   uint32 `json:"tick"`
	Paused bool   `json:"paused,omitempty"`
	// Resident is set if the player keeps the seat without sitting in it.
	Resident bool `json:"resident,omitempty"`
	// Code lets others into a private battle.
	Code string `json:"code,omitempty"`
}

type replay struct {
	Battle string `json:"battle"`
	Game   string `json:"game"`
	Info   any    `json:"info"`
}

// A question is for fogline admin, for the HTTP API, or a person's request. No answer depends on the stock rules, physics or the date.
type question struct {
	Admin []string `json:"admin,omitempty"`
	Route string   `json:"route,omitempty"`
	Key   string   `json:"key,omitempty"`
	As    string   `json:"as,omitempty"`
	Op    string   `json:"op,omitempty"`
	Body  string   `json:"body,omitempty"`
	// Part leads to the only part of the answer that counts.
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
		return at(s.admin(q.Admin...), q.Part...)
	case q.Route != "":
		status, body := s.fetch(q.Route, q.Key, q.Body)
		return at(object{"status": json.Number(fmt.Sprint(status)), "body": decode[any](s.t, body)}, q.Part...)
	}
	return at(decode[any](s.t, do(s.t, as(q.As), request{q.Op, q.Body})), q.Part...)
}

// lacks lists where an answer differs from an earlier one, other than by having more keys.
func lacks(path string, then, now any) (faults []string) {
	switch then := then.(type) {
	case object:
		if now, is := now.(object); is {
			for key, value := range then {
				faults = append(faults, lacks(path+"."+key, value, now[key])...)
			}
			return faults
		}
	case []any:
		if now, is := now.([]any); is && len(now) == len(then) {
			for i := range then {
				faults = append(faults, lacks(fmt.Sprintf("%s[%d]", path, i), then[i], now[i])...)
			}
			return faults
		}
	}
	if reflect.DeepEqual(then, now) {
		return nil
	}
	return []string{fmt.Sprintf("%s was %.200s, and is %.200s", path, fmt.Sprint(then), fmt.Sprint(now))}
}

func expect(t *testing.T, what, then, now any) {
	t.Helper()
	if faults := lacks("$", then, now); len(faults) > 0 {
		t.Errorf("%v has %d differences, such as %q", what, len(faults), faults[:min(len(faults), 5)])
	}
}
