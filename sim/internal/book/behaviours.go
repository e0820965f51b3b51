package book

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/fogline/fogline/sim/rules"
)

// BranchKeys are the keys of a step beside its rule. Each holds another step, or the name of a behaviour.
// "then" stands for whichever of the other two is not given.
var BranchKeys = []string{"pass", "fail", "then"}

// maxSteps bounds a branch, and with it the work of one decision.
const maxSteps = 64

// Rules returns the rules that components offer to behaviour trees.
func Rules(components []Component) (all []rules.Rule) {
	for _, c := range components {
		all = append(all, c.Rules...)
	}
	return all
}

// CheckRules says why a game cannot have these rules.
func CheckRules(all []rules.Rule) error {
	for i, rule := range all {
		switch {
		case !validName.MatchString(rule.Name) || slices.Contains(BranchKeys, rule.Name):
			return fmt.Errorf("a rule of behaviour cannot be named %q", rule.Name)
		case slices.ContainsFunc(all[:i], func(other rules.Rule) bool { return other.Name == rule.Name }):
			return fmt.Errorf("two rules of behaviour are named %s", rule.Name)
		case rule.Parameters == nil || rule.Parameters.Kind() != reflect.Struct:
			return fmt.Errorf("rule %s: its parameters are not a struct", rule.Name)
		}
	}
	return nil
}

// forest reads behaviour trees. Behaviour b is steps[b-1], and the named ones come first.
type forest struct {
	*reader
	rules []rules.Rule
	keys  []string
	steps []rules.Step
	// places says where each step's branches were written.
	places [][2]place
	// lengths counts the steps of each one's longest branch, once that is known.
	lengths []int
	path    []rules.Behaviour
}

func (r *reader) behaviours(written *section, known []rules.Rule) []rules.Step {
	r.trees = written.names
	count := len(written.entries)
	f := &forest{reader: r, rules: known, steps: make([]rules.Step, count), places: make([][2]place, count)}
	for _, rule := range known {
		f.keys = append(f.keys, rule.Name)
	}
	f.keys = append(f.keys, BranchKeys...)
	for i, e := range written.entries {
		f.step(i, e.value)
	}
	f.lengths = make([]int, len(f.steps))
	for i, e := range written.entries {
		if f.measure(rules.Behaviour(i+1), e.place) > maxSteps {
			r.add(e.place, "%s has a branch of over %d steps; shorten it", e.key, maxSteps)
		}
	}
	return f.steps
}

func (r *reader) behaviour(name *node) (rules.Behaviour, error) {
	i, known := r.trees.index[name.text]
	if !known {
		return 0, fmt.Errorf("is not a behaviour%s", r.suggest(name.place, name.text, r.trees.list))
	}
	return rules.Behaviour(i + 1), nil
}

func (f *forest) step(i int, n *node) {
	if !f.afford(n.place, 4+int64(len(n.entries))) {
		return
	}
	step := rules.Step{}
	before := f.count
	for _, e := range n.except(BranchKeys...).entries {
		switch rule := slices.Index(f.keys, e.key); {
		case rule < 0:
			f.add(e.place, "there is no rule %.70q%s", e.key, suggest(e.key, f.keys))
		case step.Rule != "":
			f.add(e.place, "a step has one rule, so put %s under pass, fail or then", e.key)
		default:
			parameters := reflect.New(f.rules[rule].Parameters)
			f.settings(e.value, parameters.Elem(), e.key)
			step.Rule, step.Parameters = e.key, parameters.Interface()
		}
	}
	if step.Rule == "" && f.count == before {
		f.add(n.place, "a step needs a rule, as in {scout: {}}")
	}

	then, thenAt := f.branch(n.find("then"), 0, n.place)
	pass, passAt := f.branch(n.find("pass"), then, thenAt)
	fail, failAt := f.branch(n.find("fail"), then, thenAt)
	step.Pass, step.Fail = pass, fail
	f.steps[i] = step
	f.places[i] = [2]place{passAt, failAt}
}

func (f *forest) branch(e *entry, otherwise rules.Behaviour, otherwiseAt place) (rules.Behaviour, place) {
	switch {
	case e == nil:
		return otherwise, otherwiseAt
	case e.value.form != scalar:
		i := len(f.steps)
		f.steps = append(f.steps, rules.Step{})
		f.places = append(f.places, [2]place{})
		f.step(i, e.value)
		return rules.Behaviour(i + 1), e.place
	}
	named, err := f.behaviour(e.value)
	if err != nil && slices.Contains(f.keys, e.value.text) {
		f.add(e.place, "%s: %s is a rule, so write {%[2]s: {}}", e.key, e.value.text)
	} else if err != nil {
		f.add(e.place, "%s: %.70q %v", e.key, e.value.text, err)
	}
	return named, e.place
}

// measure returns the length of a behaviour's longest branch, and reports the cycles within it.
func (f *forest) measure(b rules.Behaviour, from place) int {
	const measuring = -1
	if b == 0 {
		return 0
	}
	length := &f.lengths[b-1]
	switch *length {
	case measuring:
		f.cycle(b, from)
		return 0
	case 0:
		*length, f.path = measuring, append(f.path, b)
		step := f.steps[b-1]
		places := f.places[b-1]
		*length = 1 + max(f.measure(step.Pass, places[0]), f.measure(step.Fail, places[1]))
		f.path = f.path[:len(f.path)-1]
	}
	return *length
}

func (f *forest) cycle(b rules.Behaviour, at place) {
	if !f.afford(at, int64(len(f.path))) {
		return
	}
	var names []string
	for _, step := range f.path[slices.Index(f.path, b):] {
		if int(step) <= len(f.trees.list) {
			names = append(names, f.trees.list[step-1])
		}
	}
	f.add(at, "%s leads back to itself: %s; a tree starts afresh at each decision, so leave this branch out", names[0], spellLoop(names))
}
