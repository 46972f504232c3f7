# Writes the source for parlour_embed. The assembler's .incbin is far quicker than an array literal,
# and WebAssembly's compiler has #embed instead.
file(GLOB_RECURSE names RELATIVE ${folder} ${folder}/*)
list(FILTER names EXCLUDE REGEX "\\.md$|^LICENSE-")

function(define_blob symbol file)
  set(declaration "extern \"C\" const char ${symbol}[];")
  if(system STREQUAL Emscripten)
    set(blob "#pragma clang diagnostic ignored \"-Weverything\"\nconst char ${symbol}[] = {\n#embed \"${file}\"\n};")
  elseif(system STREQUAL Windows)
    set(blob "asm(R\"(.section .rdata,\"dr\"\n${symbol}: .incbin \"${file}\"\n.text)\");")
  else()
    set(blob "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${file}\"\n.popsection)\");")
  endif()
  set(blobs "${blobs}${declaration}\n${blob}\n" PARENT_SCOPE)
endfunction()

set(blobs "")
set(rows "")
foreach(name IN LISTS names)
  # The hash in the symbol makes a compiler cache notice a changed file.
  file(MD5 ${folder}/${name} hash)
  string(MAKE_C_IDENTIFIER "${function}_${name}_${hash}" symbol)
  file(SIZE ${folder}/${name} size)
  define_blob(${symbol} ${folder}/${name})
  string(APPEND rows "    {\"${name}\", {${symbol}, ${size}}},\n")
endforeach()

file(WRITE ${source}
  "#include \"base/embedded.hpp\"\n${blobs}"
  "namespace parlour {\nEmbeddedFiles ${function}() {\n  return {\n${rows}  };\n}\n}\n")
