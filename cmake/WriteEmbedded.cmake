# Writes the source for parlour_embed. The assembler's .incbin is far quicker than an array literal.
file(GLOB_RECURSE names RELATIVE ${folder} ${folder}/*)
list(FILTER names EXCLUDE REGEX "\\.md$")

set(blobs "")
set(rows "")
foreach(name IN LISTS names)
  # The hash in the symbol makes a compiler cache notice a changed file.
  file(MD5 ${folder}/${name} hash)
  string(MAKE_C_IDENTIFIER "${function}_${name}_${hash}" symbol)
  file(SIZE ${folder}/${name} size)
  string(APPEND blobs
    "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${folder}/${name}\"\n.popsection)\");\n"
    "extern \"C\" const char ${symbol}[];\n")
  string(APPEND rows "    {\"${name}\", {${symbol}, ${size}}},\n")
endforeach()

file(WRITE ${source}
  "#include \"base/embedded.hpp\"\n${blobs}"
  "namespace parlour {\nEmbeddedFiles ${function}() {\n  return {\n${rows}  };\n}\n}\n")
