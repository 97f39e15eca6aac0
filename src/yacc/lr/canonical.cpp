#include "yacc/lr/canonical.hpp"

#include <unordered_map>

#include "base/hash.hpp"
#include "yacc/lr/lalr.hpp"
#include "yacc/lr/lookahead_flow.hpp"

namespace takin::yacc {
namespace {

using SetId = Id<struct SetTag>;

// There are far fewer sets of lookaheads than items, so each is kept once and each union is made once.
class TokenSets {
 public:
  const BitSet& operator[](SetId id) const { return sets_[id]; }

  SetId intern(const BitSet& tokens) {
    SetId& id = ids_[tokens.words()];
    if (!id.valid()) id = sets_.add(tokens);
    return id;
  }

  SetId unite(SetId left, SetId right) {
    if (left == right) return left;
    SetId& id = unions_[std::uint64_t{left.index()} << 32 | right.index()];
    if (!id.valid()) {
      BitSet tokens = sets_[left];
      tokens.insert_all(sets_[right]);
      id = intern(tokens);
    }
    return id;
  }

 private:
  IdVector<SetId, BitSet> sets_;
  std::unordered_map<std::vector<std::uint64_t>, SetId, SequenceHash> ids_;
  std::unordered_map<std::uint64_t, SetId> unions_;
};

class CanonicalBuilder {
 public:
  CanonicalBuilder(const Automaton& lr0, const Grammar& grammar)
      : lr0_(lr0), grammar_(grammar), flow_(lr0, grammar), cores_(lr0.size()), copies_(lr0.size()) {}

  // States are made only once all are known to fit the limits, so that a refusal is quick and light.
  std::optional<Automaton> build() && {
    copy_for(StateId(0), Lookaheads(lr0_.front().kernel.size(), sets_.intern(BitSet(grammar_.token_count))));
    std::size_t size = 0;
    for (StateId state(0); state.index() < copies_.size(); state = state.next()) {
      size += find_successors(state);
      if (size > automaton_size_limit || copies_.size() > state_limit) return std::nullopt;
    }

    Automaton automaton;
    automaton.reserve(copies_.size());
    for (Copy& copy : copies_) automaton.add(make_state(std::move(copy)));
    return automaton;
  }

 private:
  using Lookaheads = std::vector<SetId>;

  // Where a transition leads, given the sets that it carried last time.
  struct Edge {
    std::vector<std::uint32_t> slots;  // Of the items that become the target's kernel.
    Lookaheads last_lookaheads;
    StateId last_target;
  };

  struct Core {
    std::unordered_map<Lookaheads, StateId, SequenceHash> copies;
    Lookaheads goto_tokens;  // Those that do not depend on the kernel.
    std::vector<Edge> edges;
  };

  struct Copy {
    StateId core;
    const Lookaheads* kernel = nullptr;
    std::vector<StateId> targets;
  };

  StateId copy_for(StateId core, const Lookaheads& kernel) {
    auto& copies = cores_[core].copies;
    const auto [entry, is_new] = copies.try_emplace(kernel);
    if (is_new) {
      entry->second = copies.size() == 1 ? core : copies_.add({});
      copies_[entry->second] = {core, &entry->first};
      if (copies.size() == 1) prepare(core);
    }
    return entry->second;
  }

  void prepare(StateId core) {
    const State& state = lr0_[core];
    for (std::uint32_t index = 0; index < state.gotos.size(); ++index) {
      const auto slot = static_cast<std::uint32_t>(state.kernel.size()) + index;
      cores_[core].goto_tokens.push_back(sets_.intern(flow_.inflow(core, slot).tokens));
    }
    for (std::size_t index = 0; index < state.transition_count(); ++index) {
      Edge& edge = cores_[core].edges.emplace_back();
      for (const ItemId item : lr0_[state.transition(index).target].kernel) {
        edge.slots.push_back(flow_.slot_of(core, item_before(item)));
      }
    }
  }

  Lookaheads fill_slots(const Copy& copy) {
    Lookaheads slots = *copy.kernel;
    for (SetId tokens : cores_[copy.core].goto_tokens) {
      const Inflow& inflow = flow_.inflow(copy.core, static_cast<std::uint32_t>(slots.size()));
      for (const std::uint32_t place : inflow.kernel_places) tokens = sets_.unite(tokens, slots[place]);
      slots.push_back(tokens);
    }
    return slots;
  }

  // Returns the number of items in the state's closure.
  std::size_t find_successors(StateId id) {
    const StateId core = copies_[id].core;
    const Lookaheads slots = fill_slots(copies_[id]);
    std::size_t item_count = lr0_[core].reductions.size();
    std::vector<StateId> targets;
    targets.reserve(cores_[core].edges.size());
    Lookaheads kernel;
    for (Edge& edge : cores_[core].edges) {
      kernel.clear();
      for (const std::uint32_t slot : edge.slots) kernel.push_back(slots[slot]);
      if (kernel != edge.last_lookaheads) {
        edge.last_lookaheads = kernel;
        edge.last_target = copy_for(lr0_[core].transition(targets.size()).target, kernel);
      }
      targets.push_back(edge.last_target);
      item_count += kernel.size();
    }
    copies_[id].targets = std::move(targets);
    return item_count;
  }

  State make_state(Copy copy) {
    State state = lr0_[copy.core];
    for (std::size_t index = 0; index < copy.targets.size(); ++index) {
      state.transition(index).target = copy.targets[index];
    }
    if (state.is_consistent) return state;

    const Lookaheads slots = fill_slots(copy);
    for (Reduction& reduction : state.reductions) {
      reduction.lookaheads = sets_[slots[flow_.slot_of(copy.core, grammar_.last_item(reduction.rule))]];
    }
    return state;
  }

  const Automaton& lr0_;
  const Grammar& grammar_;
  LookaheadFlow flow_;
  TokenSets sets_;
  IdVector<StateId, Core> cores_;
  IdVector<StateId, Copy> copies_;
};

}  // namespace

std::optional<Automaton> build_canonical(Automaton lr0, const Grammar& grammar,
                                         DefaultReductions default_reductions) {
  reset_lookaheads(lr0, grammar, default_reductions);
  return CanonicalBuilder(lr0, grammar).build();
}

}  // namespace takin::yacc
