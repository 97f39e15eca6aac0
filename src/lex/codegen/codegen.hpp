// Prints a plan as C or C++.
#pragma once

#include <string>

#include "emit/splicer.hpp"
#include "lex/plan/plan.hpp"

namespace takin::lex {

std::string generate_scanner(const Spec& spec, const ScannerPlan& plan);
std::string generate_header(const Spec& spec, const ScannerPlan& plan);
std::string generate_tables_file(const Spec& spec, const ScannerPlan& plan);

// Each of these fills the holes of one part of the skeletons. The splicer keeps references to the arguments.
void fill_interface(Splicer& splicer, const Spec& spec);
void fill_tables(Splicer& splicer, const Spec& spec, const ScannerPlan& plan);
void fill_keywords(Splicer& splicer, const Spec& spec, const KeywordTable& keywords);
void fill_matcher(Splicer& splicer, const Spec& spec, const ScannerPlan& plan);

std::span<const Skeleton> skeletons();

}  // namespace takin::lex
